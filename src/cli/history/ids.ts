import type { GameSummary } from "../../history/record.js";

/** The IDs that begin with this text, in any case. A whole ID never stands for a longer one. */
export function idsStartingWith(prefix: string, games: readonly GameSummary[]): string[] {
  if (prefix === "") return [];
  const start = prefix.toLowerCase();
  const ids = games.map(({ id }) => id).filter((id) => id.toLowerCase().startsWith(start));
  const whole = ids.find((id) => id === prefix) ?? ids.find((id) => id.length === prefix.length);
  return whole ? [whole] : ids;
}
