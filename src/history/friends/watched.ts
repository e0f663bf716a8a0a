// The boards that the player has seen, in someone else's game or by beginning one. A try after that is marked as such.
import type { Layout } from "../../board/layout.js";
import { isGuest, type PlayedGame } from "../record.js";
import type { Collection } from "../storage/collection.js";
import { contentId } from "../storage/content-id.js";
import { firstTimes } from "../storage/first-times.js";
import { packReplay } from "../storage/packed-replay.js";
import type { Store } from "../storage/store.js";

/** By the board's ID, when it was first seen. */
export const WATCHED: Collection<number> = firstTimes("watched");

export async function firstSeenAt(store: Store, layout: Layout): Promise<number | undefined> {
  const id = boardId(layout);
  return (await store.some(WATCHED, [id])).get(id);
}

/** For when a game is shown. A history that cannot be written to does not stop anyone from watching. */
export async function noteIfWatched(
  store: Store,
  { summary, replay }: PlayedGame,
  now: number,
): Promise<void> {
  if (!isGuest(summary)) return;
  await store.put(WATCHED, [[boardId(replay.layout), Math.floor(now)]]).catch(() => {});
}

/** A game that is saved, or open in another window, is not in the history, so only this tells of it. */
export async function noteBegun(store: Store, { summary, replay }: PlayedGame): Promise<void> {
  await store.put(WATCHED, [[boardId(replay.layout), Math.ceil(summary.startedAt)]]);
}

export function boardId(layout: Layout): string {
  return contentId("board", layout.width, layout.height, packReplay({ layout, moves: [] }).layout);
}
