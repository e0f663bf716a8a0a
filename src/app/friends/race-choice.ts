import { errorsFrom } from "../../base/error.js";
import { type Board, type Layout, playable } from "../../board/layout.js";
import { levelOf } from "../../board/levels.js";
import { DAILY_MODE, MODE_RULES } from "../../board/modes.js";
import { firstOpened } from "../../game/first-opened.js";
import { utcDate } from "../../generator/daily-start.js";
import { firstSeenAt } from "../../history/friends/watched.js";
import { isGuest, type PlayedGame } from "../../history/record.js";
import type { Store } from "../../history/storage/store.js";
import { LINK_ERRORS } from "../../i18n/errors.js";
import type { JobRunner } from "../../jobs/runner.js";
import type { Saves, Services } from "../../session/services.js";
import type { BoardChoice } from "../../session/setup.js";

/** In a fair game the mines moved as it was played, so nobody else can have the same board. */
export function canBeRaced({ summary }: PlayedGame): boolean {
  return !MODE_RULES[summary.mode].isFair;
}

/** The board of a game, from the cell where that game began. */
export function boardToRace(rival: PlayedGame): Board {
  if (!canBeRaced(rival)) throw errorsFrom(LINK_ERRORS)("unsupported", (say) => say.fairRace);
  return playable({ layout: rival.replay.layout, start: rival.start ?? firstOpened(rival.replay) });
}

/** A race on today's board is the player's own daily game, unless they have seen that board. */
export async function raceChoice(
  rival: PlayedGame,
  store: Store,
  jobs: JobRunner,
  now: number,
): Promise<BoardChoice> {
  const board = boardToRace(rival);
  const rivalId = rival.summary.id;
  const level = levelOf(rival.summary);
  const date = utcDate(now);
  if (rival.summary.daily === date && level !== "custom") {
    const todays = await jobs.run("daily", { level, date }).result;
    const isUnseen = (await firstSeenAt(store, board.layout)) === undefined;
    if (todays && isSameLayout(todays, board.layout) && isUnseen)
      return { kind: "daily", level, date, rivalId };
  }
  return { kind: "given", board, mode: rival.summary.mode, rivalId };
}

/** Watching a friend's game of today's board shows its mines, so it uses up the player's first try. */
export async function claimWatchedDaily(
  { summary, replay }: PlayedGame,
  services: Pick<Services, "jobs" | "claimDaily">,
  now: number,
): Promise<void> {
  const level = levelOf(summary);
  if (!isGuest(summary) || level === "custom") return;
  const date = utcDate(now);
  const mayBeTodays = summary.daily === undefined ? summary.mode === DAILY_MODE : summary.daily === date;
  if (!mayBeTodays) return;
  try {
    const todays = await services.jobs.run("daily", { level, date }).result;
    if (todays && isSameLayout(todays, replay.layout)) await services.claimDaily(date, level);
  } catch {
    // A history that cannot be written to does not stop anyone from watching.
  }
}

/** Whether a game is a try at this board. Going back to a move of an earlier game is none. */
export function isTryAt({ summary, replay }: PlayedGame, layout: Layout): boolean {
  return summary.origin !== "retry" && isSameLayout(replay.layout, layout);
}

/** The ID of the earliest try at a board that waits to be continued. */
export async function savedTryAt(saves: Saves | undefined, layout: Layout): Promise<string | undefined> {
  if (!saves) return undefined;
  const games = await Promise.all((await saves.waiting()).map((id) => saves.peek(id)));
  return games.findLast((game) => game && isTryAt(game, layout))?.summary.id;
}

export function isSameLayout(a: Layout, b: Layout): boolean {
  const isSameSize = a.width === b.width && a.height === b.height;
  return isSameSize && a.mined.every((mine, cell) => mine === b.mined[cell]);
}
