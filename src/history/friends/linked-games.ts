// Between the history's games and the games in links.
import { printable } from "../../base/text.js";
import { MAX_NAME_CHARACTERS } from "../../formats/link-text.js";
import { LINK_MARKS, type LinkedGame } from "../../formats/replay/link.js";
import { score } from "../../game/replay.js";
import { type GameSummary, isGuest, type PlayedGame, type UnrankedReason } from "../record.js";
import { contentId } from "../storage/content-id.js";
import { packReplay } from "../storage/packed-replay.js";
import type { Store } from "../storage/store.js";

/** Whoever plays for one of these reasons has been on the board before. */
const SECOND_TRIES: readonly UnrankedReason[] = ["retry", "daily-again"];

/** A link's game as a guest's. The same link always gives the same ID, so it is stored once. */
export function guestGameOf({ replay, start, mode, name, startedAt, daily, marks }: LinkedGame): PlayedGame {
  const { width, height, mines } = replay.layout;
  const { result, timeMs, bbbv } = score(replay);
  const { layout, moves } = packReplay(replay);
  const summary: GameSummary = {
    id: contentId("link", width, height, layout, moves, timeMs, name),
    startedAt,
    width,
    height,
    mines,
    mode,
    origin: "imported",
    result,
    timeMs,
    bbbv,
    unranked: ["imported", ...marks, "guest"],
    daily,
    importedFrom: "link",
    player: name || undefined,
  };
  return { summary, replay, start };
}

export function linkedGameOf({ summary, replay, start }: PlayedGame, name: string): LinkedGame {
  const { mode, startedAt, daily, timeMs } = summary;
  return {
    replay: { ...replay, endMs: timeMs },
    start,
    mode,
    name,
    startedAt,
    daily,
    marks: marksOf(summary),
  };
}

/** A name that was typed, or that came in a replay file, may be longer than a link allows. */
export function nameForLink(name: string): string {
  return [...printable(name).trim()].slice(0, MAX_NAME_CHARACTERS).join("").trim();
}

export function nameInFile({ player = "" }: GameSummary): string {
  return nameForLink(player);
}

export function marksOf({ unranked }: GameSummary): LinkedGame["marks"] {
  const isSecondTry = unranked.some((reason) => SECOND_TRIES.includes(reason));
  return LINK_MARKS.filter((mark) => unranked.includes(mark) || (mark === "known-board" && isSecondTry));
}

/** The game among `stored` that the player made this link from, if it is their own. */
export async function ownGameOf(
  store: Store,
  stored: readonly GameSummary[],
  { summary, replay }: PlayedGame,
): Promise<GameSummary | undefined> {
  // Earlier releases gave an undated replay the time of its import, so an imported game's date proves nothing.
  const alike = stored.filter(
    (game) =>
      game.timeMs === summary.timeMs &&
      game.width === summary.width &&
      (game.startedAt === summary.startedAt || game.importedFrom !== undefined) &&
      !isGuest(game),
  );
  const { layout, moves } = packReplay(replay);
  const isSame = await store.replaysOf(
    alike,
    (_, packed) => packed.layout === layout && packed.moves === moves,
  );
  return alike.find(({ id }) => isSame.get(id));
}
