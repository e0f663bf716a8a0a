import { type BoardSpec, LEVEL_NAMES, type Level, levelOf, MODES, type Mode } from "../board/levels.js";
import { cellCount, MAX_SIDE } from "../board/size.js";
import type { GameSummary } from "./record.js";

/** Games that can be compared: one size, one number of mines, one mode. */
export interface Group extends BoardSpec {
  readonly level: Level | "custom";
  readonly mode: Mode;
}

/** The games by level, then mode. Custom boards come last, the smallest first. */
export function groupGames(games: readonly GameSummary[]): [Group, GameSummary[]][] {
  const members = new Map<number, GameSummary[]>();
  for (const game of games) {
    const key = groupKey(game);
    const others = members.get(key);
    if (others) others.push(game);
    else members.set(key, [game]);
  }
  const groups = Array.from(members.values(), (list): [Group, GameSummary[]] => [groupOf(list[0]), list]);
  return groups.sort(([a], [b]) => compareGroups(a, b));
}

/** Equal for the games of one group. A number, as building 100,000 strings would be felt. */
export function groupKey({ width, height, mines, mode }: GameSummary): number {
  return ((mines * MAX_SIDE + height - 1) * MAX_SIDE + width - 1) * MODES.length + MODES.indexOf(mode);
}

function groupOf(game: GameSummary): Group {
  const { width, height, mines, mode } = game;
  return { level: levelOf(game), width, height, mines, mode };
}

function compareGroups(a: Group, b: Group): number {
  const order = ({ level }: Group) => (level === "custom" ? LEVEL_NAMES.length : LEVEL_NAMES.indexOf(level));
  return (
    order(a) - order(b) ||
    cellCount(a) - cellCount(b) ||
    a.width - b.width ||
    a.mines - b.mines ||
    MODES.indexOf(a.mode) - MODES.indexOf(b.mode)
  );
}
