import { type BoardSpec, LEVEL_NAMES, type Level, levelOf } from "../../board/levels.js";
import { BOARD_GRADES, type Grade, MODES, type Mode } from "../../board/modes.js";
import { cellCount, MAX_SIDE } from "../../board/size.js";
import type { GameSummary } from "../record.js";

/** Games that can be compared: one size, one number of mines, one mode, one grade or none. */
export interface GameGroup extends BoardSpec {
  readonly level: Level | "custom";
  readonly mode: Mode;
  readonly grade?: Grade;
}

/** Deals games out to a list for each group. */
export class Groups<List extends { push(game: GameSummary): unknown }> {
  private readonly groups = new Map<number, [GameGroup, List]>();
  private readonly newList: () => List;

  constructor(newList: () => List) {
    this.newList = newList;
  }

  add(game: GameSummary): void {
    const key = groupKey(game);
    let group = this.groups.get(key);
    if (!group) {
      group = [groupOf(game), this.newList()];
      this.groups.set(key, group);
    }
    group[1].push(game);
  }

  /** By level, then mode, then grade. Custom boards come last, the smallest first. */
  sorted(): [GameGroup, List][] {
    return [...this.groups.values()].sort(([a], [b]) => compareGroups(a, b));
  }
}

export function groupGames<List extends { push(game: GameSummary): unknown }>(
  games: Iterable<GameSummary>,
  counts: (game: GameSummary) => boolean,
  newList: () => List,
): [GameGroup, List][] {
  const groups = new Groups(newList);
  for (const game of games) if (counts(game)) groups.add(game);
  return groups.sorted();
}

/** Equal for the games of one group. A number, as building 100,000 strings would be felt. */
export function groupKey({ width, height, mines, mode, grade }: GameSummary): number {
  const board = (mines * MAX_SIDE + height - 1) * MAX_SIDE + width - 1;
  return (board * MODES.length + MODES.indexOf(mode)) * (BOARD_GRADES.length + 1) + (grade ?? 0);
}

function groupOf(game: GameSummary): GameGroup {
  const { width, height, mines, mode, grade } = game;
  return { level: levelOf(game), width, height, mines, mode, ...(grade && { grade }) };
}

function compareGroups(a: GameGroup, b: GameGroup): number {
  const order = ({ level }: GameGroup) =>
    level === "custom" ? LEVEL_NAMES.length : LEVEL_NAMES.indexOf(level);
  return (
    order(a) - order(b) ||
    cellCount(a) - cellCount(b) ||
    a.width - b.width ||
    a.mines - b.mines ||
    MODES.indexOf(a.mode) - MODES.indexOf(b.mode) ||
    (a.grade ?? 0) - (b.grade ?? 0)
  );
}
