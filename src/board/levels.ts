import type { Size } from "./size.js";

/** A board's size and its number of mines. */
export interface BoardSpec extends Size {
  readonly mines: number;
}

/** A board with a name: 8x8 with 10 mines, 16x16 with 40, 30x16 with 99, 30x20 with 130. */
export type Level = "easy" | "normal" | "hard" | "evil";

export const LEVELS: Readonly<Record<Level, BoardSpec>> = {
  easy: { width: 8, height: 8, mines: 10 },
  normal: { width: 16, height: 16, mines: 40 },
  hard: { width: 30, height: 16, mines: 99 },
  evil: { width: 30, height: 20, mines: 130 },
};

export const LEVEL_NAMES: readonly Level[] = ["easy", "normal", "hard", "evil"];
export const DEFAULT_LEVEL: Level = "easy";

const ALIASES = new Map<string, Level>([
  ["beginner", "easy"],
  ["intermediate", "normal"],
  ["expert", "hard"],
]);

export function levelNamed(name: string): Level | undefined {
  const word = name.toLowerCase();
  return LEVEL_NAMES.find((level) => level === word) ?? ALIASES.get(word);
}

export function levelOf({ width, height, mines }: BoardSpec): Level | "custom" {
  for (const name of LEVEL_NAMES) {
    const level = LEVELS[name];
    if (level.width === width && level.height === height && level.mines === mines) return name;
  }
  return "custom";
}
