// Words for challenges: who did what, a board's table, and how a race ended.
import { type BoardTry, clearedIn } from "../history/friends/board-table.js";
import { marksOf } from "../history/friends/linked-games.js";
import { type GameSummary, isGuest, type PlayedGame } from "../history/record.js";
import type { Catalogues } from "../i18n/en/all.js";

/** One row of a board's table. */
export interface TryText {
  readonly place: string;
  readonly name: string;
  readonly result: string;
  readonly notes: string;
}

export function nameOfPlayer({ friends }: Catalogues, game: GameSummary): string {
  return isGuest(game) ? (game.player ?? friends.someone) : friends.you;
}

/** Says who did what, such as "Ann cleared this board in 12.300 s". */
export function describeChallenge(say: Catalogues, game: GameSummary): string {
  const { friends, words } = say;
  if (!isGuest(game)) return friends.ownGame;
  const sentence = { won: friends.won, lost: friends.lost, abandoned: friends.stopped }[game.result];
  return withMarks(say, sentence(nameOfPlayer(say, game), words.seconds(game.timeMs)), game);
}

/** A time that was set with help is never given without saying so. */
function withMarks({ friends }: Catalogues, text: string, game: GameSummary): string {
  const marks = marksOf(game).map((mark) => friends.marks[mark]);
  return marks.length > 0 ? friends.marked(text, marks.join(", ")) : text;
}

export function describeTry(say: Catalogues, { game, cleared, marks }: BoardTry, index: number): TryText {
  const { friends, words } = say;
  const { summary } = game;
  const results = { won: words.seconds(summary.timeMs), lost: friends.hitMine, abandoned: friends.gaveUp };
  const progress = summary.result === "won" ? [] : [friends.cleared(percentOf(cleared))];
  return {
    place: String(index + 1),
    name: nameOfPlayer(say, summary),
    result: results[summary.result],
    notes: [...progress, ...marks.map((mark) => friends.marks[mark])].join(", "),
  };
}

/** Says whose games the table leaves out, since two people with one name look like one who tried again. */
export function describeLeftOut(say: Catalogues, tries: readonly BoardTry[]): string | undefined {
  const later = tries.filter(({ game, isFirst }) => !isFirst && isGuest(game.summary));
  const names = new Set(later.map(({ game }) => nameOfPlayer(say, game.summary)));
  return names.size > 0 ? say.friends.leftOut([...names].join(", ")) : undefined;
}

/** Who won a race, and by how much. */
export function describeRace(say: Catalogues, own: PlayedGame, rival: PlayedGame): string {
  const { friends, words } = say;
  const name = withMarks(say, nameOfPlayer(say, rival.summary), rival.summary);
  const hasWon = own.summary.result === "won";
  const hasRivalWon = rival.summary.result === "won";
  if (hasWon && hasRivalWon) {
    const leadMs = rival.summary.timeMs - own.summary.timeMs;
    if (leadMs === 0) return friends.tied(name);
    return (leadMs > 0 ? friends.faster : friends.slower)(name, words.seconds(Math.abs(leadMs)));
  }
  if (hasWon) return friends.onlyYou(name);
  const ownPercent = percentOf(clearedIn(own));
  if (hasRivalWon) return friends.onlyRival(name, ownPercent);
  return friends.neither(name, ownPercent, percentOf(clearedIn(rival)));
}

/** Rounded down, so that only a cleared board is at 100. */
export function percentOf(cleared: number): number {
  return Math.floor(cleared * 100);
}
