// How a try at a daily board went: in a few words for Today, and as a line for a chat.
import { utcDate } from "../../generator/daily-start.js";
import { DailyRecord, type DailyTry } from "../../history/queries/daily.js";
import type { GameSummary, PlayedGame } from "../../history/record.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { App } from "../app.js";
import { gameLink, linkOn } from "../friends/links.js";
import { tenths } from "../learn/words.js";

/** Such as "Won in 48.2 s, try 2". */
export function describeDailyTry(app: App, record: DailyRecord, tried: DailyTry): string {
  const words = CATALOGUES[app.language].today;
  const { game, date, level, isOnTime } = tried;
  if (game.result !== "won") return game.result === "lost" ? words.lost : words.gaveUp;
  const tries = record.triesOn(date).filter((each) => each.level === level);
  const number = tries.findIndex((each) => each.game.id === game.id) + 1;
  const hadHelp = game.unranked.includes("hint") || game.unranked.includes("undo");
  const notes = [number > 1 && words.onTry(number), hadHelp && words.withHelp, !isOnTime && words.later];
  return words.won(
    tenths(app, game.timeMs),
    notes.filter((note) => note !== false),
  );
}

/** The result for a chat, and then the game's link. It shows nothing of the board. */
export async function chatLineOfTry(app: App, record: DailyRecord, tried: DailyTry): Promise<string> {
  const { today: words, words: names } = CATALOGUES[app.language];
  const { game, date, level } = tried;
  const isToday = date === utcDate(app.services.clock.date());
  const streak = isToday ? record.streak(date) : record.winsUpTo(date);
  const line = words.chatLine(date, names.levels[level], describeDailyTry(app, record, tried), streak);
  // The result is worth sending even if its moves are lost, or too many for a link.
  const link = await withMoves(app, game)
    .then((played) => gameLink(app, played))
    .catch(() => linkOn(app.site, "daily"));
  return `${line} ${link}`;
}

/** For a game that has just ended. Undefined if the history cannot be read, or does not have it as a daily board. */
export async function chatLineOfGame(app: App, { id, daily }: GameSummary): Promise<string | undefined> {
  await app.games.written();
  const listing = await app.store.list().catch(() => undefined);
  if (!listing || daily === undefined) return undefined;
  const record = new DailyRecord(listing.games);
  const tried = record.triesOn(daily).find(({ game }) => game.id === id);
  return tried && chatLineOfTry(app, record, tried);
}

export async function withMoves(app: App, { id }: GameSummary): Promise<PlayedGame> {
  const game = await app.store.load(id);
  if (!game?.replay) throw new Error(CATALOGUES[app.language].today.noMoves);
  return { ...game, replay: game.replay };
}
