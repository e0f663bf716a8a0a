// Everybody's games on one board.
import type { Layout } from "../../board/layout.js";
import { measure } from "../../board/metrics.js";
import type { LinkMark } from "../../formats/replay/link.js";
import { score } from "../../game/replay.js";
import { fasterFirst } from "../queries/filter.js";
import { type GameSummary, isGuest, type PlayedGame } from "../record.js";
import { packReplay, unpackGame } from "../storage/packed-replay.js";
import type { Store } from "../storage/store.js";
import { marksOf } from "./linked-games.js";
import { firstSeenAt } from "./watched.js";

/** One person's game on a board. */
export interface BoardTry {
  readonly game: PlayedGame;
  /** The part of the board's 3BV that was solved, from 0 to 1. */
  readonly cleared: number;
  readonly marks: readonly LinkMark[];
  /** Whether this person has no earlier game on the board. */
  readonly isFirst: boolean;
}

/**
 * Every try at a board: wins first and the fastest first, and then whoever got furthest. Tries by those who had seen
 * the board come after all the others.
 */
export async function triesOn(
  store: Store,
  stored: readonly GameSummary[],
  layout: Layout,
): Promise<BoardTry[]> {
  const [games, seenAt = Infinity] = await Promise.all([
    gamesOn(store, stored, layout),
    firstSeenAt(store, layout),
  ]);
  const people = new Set<string>();
  const tries = withoutUnsignedCopies(games).map((game): BoardTry => {
    const { summary } = game;
    const person = personOf(summary);
    const isFirst = !people.has(person);
    people.add(person);
    const marks = new Set(marksOf(summary));
    const hadSeen = !isGuest(summary) && seenAt < summary.startedAt;
    if (hadSeen || !isFirst) marks.add("known-board");
    return { game, cleared: clearedIn(game), marks: [...marks], isFirst };
  });
  return tries.sort(betterFirst);
}

/** The table of a board has each person's first try. */
export function firstTries(tries: readonly BoardTry[]): BoardTry[] {
  return tries.filter(({ isFirst }) => isFirst);
}

export async function tableOf(
  store: Store,
  stored: readonly GameSummary[],
  layout: Layout,
): Promise<BoardTry[]> {
  return firstTries(await triesOn(store, stored, layout));
}

export function clearedIn({ summary, replay }: PlayedGame): number {
  if (summary.result === "won") return 1;
  const { solvedBbbv, bbbv } = score(replay);
  return solvedBbbv / Math.max(bbbv, 1);
}

function betterFirst(a: BoardTry, b: BoardTry): number {
  const hadSeen = ({ marks }: BoardTry) => Number(marks.includes("known-board"));
  return hadSeen(a) - hadSeen(b) || b.cleared - a.cleared || fasterFirst(a.game.summary, b.game.summary);
}

/** The oldest first. Their summaries rule out nearly all other games, so few replays are read. */
async function gamesOn(store: Store, stored: readonly GameSummary[], layout: Layout): Promise<PlayedGame[]> {
  const { bbbv } = measure(layout);
  const alike = stored.filter(
    (game) =>
      game.bbbv === bbbv &&
      game.mines === layout.mines &&
      game.width === layout.width &&
      game.height === layout.height,
  );
  const wanted = packReplay({ layout, moves: [] }).layout;
  const found = await store.replaysOf(alike, (summary, packed) =>
    packed.layout === wanted
      ? { summary, replay: unpackGame(summary, packed), start: packed.start }
      : undefined,
  );
  return alike
    .flatMap(({ id }) => found.get(id) ?? [])
    .sort((a, b) => a.summary.startedAt - b.summary.startedAt);
}

/** Someone who forgot their name sends the same game again with it, and must not stand in the table twice. */
function withoutUnsignedCopies(games: readonly PlayedGame[]): PlayedGame[] {
  const keyOf = ({ summary }: PlayedGame) => `${summary.startedAt} ${summary.timeMs}`;
  const isUnsigned = ({ summary }: PlayedGame) => isGuest(summary) && summary.player === undefined;
  const signed = new Set(games.filter((game) => !isUnsigned(game)).map(keyOf));
  return games.filter((game) => !isUnsigned(game) || !signed.has(keyOf(game)));
}

/** Guests are told apart by name. Those with none cannot be, so each of their games is someone else's. */
function personOf(game: GameSummary): string {
  if (!isGuest(game)) return "the player";
  return game.player === undefined ? `game ${game.id}` : `guest ${game.player.normalize().toLowerCase()}`;
}
