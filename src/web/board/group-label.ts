import type { DrawnGroup } from "../../wording/caption.js";

const SIGNS = { exactly: "=", least: "≥", most: "≤" };

/** Such as `A=2` or `B≤1`. A group with no letter has no need of the equals sign. */
export function groupLabel({ letter, bound, mines }: DrawnGroup): string {
  return letter === "" && bound === "exactly" ? `${mines}` : `${letter}${SIGNS[bound]}${mines}`;
}
