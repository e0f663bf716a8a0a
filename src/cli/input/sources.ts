// Where a command's board or game comes from: a file, a code or link, or the history.

import { existsSync } from "node:fs";
import { claimWatchedDaily } from "../../app/friends/race-choice.js";
import { errorsFrom, messageOf, type SaperError } from "../../base/error.js";
import { quote } from "../../base/text.js";
import type { Board } from "../../board/layout.js";
import { hasGameLink } from "../../formats/link-text.js";
import { type FileContent, looksLikeBoardText, readBoardText, readGameOrBoard } from "../../formats/read.js";
import type { RecordedGame } from "../../formats/replay/event-player.js";
import { parseGameLink } from "../../formats/replay/link.js";
import { firstOpened } from "../../game/first-opened.js";
import { guestGameOf } from "../../history/friends/linked-games.js";
import { noteIfWatched } from "../../history/friends/watched.js";
import { isGuest } from "../../history/record.js";
import { recordOfReplay } from "../../history/transfer/from-replay.js";
import { recordedGameOf } from "../../history/transfer/recorded-game.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import { FILE_ERRORS } from "../../i18n/errors.js";
import { inlineJobs } from "../../jobs/inline.js";
import { claimDaily } from "../../node/storage/daily-claims.js";
import type { PlayedGame } from "../../session/services.js";
import { errorLanguage } from "../failure.js";
import { idsStartingWith } from "../history/ids.js";
import { openHistory, openStore } from "../history/store.js";
import { inputName, isStandardStream, note, readInput } from "../io.js";

const failure = errorsFrom(FILE_ERRORS);

/** The board in a file, a code, a link or a stored game. */
export async function loadBoard(source: string): Promise<Board> {
  return (await loadBoardAndGame(source)).board;
}

/** The guest's game that a source names, or else the board that it holds. */
export async function loadRivalOrBoard(source: string): Promise<PlayedGame | Board> {
  const found = await find(source);
  const game = "kind" in found ? found.kind === "game" && recordOfReplay(found) : found;
  return game && isGuest(game.summary) ? game : boardAndGameOf(found).board;
}

/** The board, and the game that was played on it if the source has one. */
export async function loadBoardAndGame(source: string): Promise<{ board: Board; game?: RecordedGame }> {
  return boardAndGameOf(await find(source));
}

function boardAndGameOf(found: FileContent | PlayedGame): { board: Board; game?: RecordedGame } {
  if ("board" in found) return { board: found.board };
  const isStored = "summary" in found;
  const { replay } = found;
  const start = firstOpened(replay) ?? (isStored ? found.start : undefined);
  return {
    board: { layout: replay.layout, start },
    game: isStored ? recordedGameOf(found) : found,
  };
}

/** A game that is about to be shown. If it is a guest's, the player has now seen its board. */
export async function loadGame(source: string | undefined): Promise<PlayedGame> {
  const game = await findGame(source);
  await noteIfWatched(openStore(CATALOGUES[errorLanguage()]), game, Date.now());
  await claimWatchedDaily(game, { jobs: inlineJobs, claimDaily }, Date.now());
  return game;
}

/** The game in a file, in a link or with an ID; without any, the last one that was stored with its moves. */
export async function findGame(source: string | undefined): Promise<PlayedGame> {
  if (source === undefined) return lastGame();
  const found = await find(source);
  if ("summary" in found) return found;
  if (found.kind === "game") return recordOfReplay(found);
  throw notAGame(source);
}

export function notAGame(source: string): SaperError {
  const name = isFile(source) ? inputName(source) : quote(source);
  return failure("bad-input", (say) => say.onlyABoard(name));
}

async function find(source: string): Promise<FileContent | PlayedGame> {
  if (isGameLink(source)) return guestGameOf(parseGameLink(source));
  if (isFile(source)) {
    const reading = readGameOrBoard(await readInput(source), inputName(source));
    const warning = reading.kind === "game" && reading.warning;
    if (warning) note(`saper: ${inputName(source)}: ${messageOf(warning, errorLanguage())}`);
    return reading;
  }
  if (looksLikeBoardText(source)) return { kind: "board", format: "text", board: readBoardText(source) };
  return storedGame(source);
}

/** A game link may be given in place of a file. */
export function isGameLink(source: string): boolean {
  return hasGameLink(source) && !existsSync(source);
}

/** No ID has a dot or a slash, so a missing file with one is reported as just that. */
function isFile(source: string): boolean {
  if (isStandardStream(source) || existsSync(source)) return true;
  return /[./\\]/.test(source) && !source.includes("://") && !looksLikeBoardText(source);
}

async function storedGame(prefix: string): Promise<PlayedGame> {
  const { store, games } = await openHistory(CATALOGUES[errorLanguage()]);
  const ids = idsStartingWith(prefix, games);
  if (ids.length === 0) throw failure("bad-input", (say) => say.unknownSource(quote(prefix)));
  if (ids.length > 1) {
    throw failure("bad-input", (say) => say.severalIds(ids.length, quote(prefix), ids[0], ids[1]));
  }
  const [id] = ids;
  const record = await store.load(id);
  if (record?.replay) return { ...record, replay: record.replay };
  throw failure("bad-input", (say) =>
    record?.summary.bbbv === undefined ? say.onlyATime(id) : say.lostReplay(id),
  );
}

async function lastGame(): Promise<PlayedGame> {
  const { store, games } = await openHistory(CATALOGUES[errorLanguage()]);
  for (const { id, bbbv } of games.toReversed()) {
    const record = bbbv === undefined ? undefined : await store.load(id);
    if (record?.replay) return { ...record, replay: record.replay };
  }
  throw failure("bad-input", (say) => (games.length === 0 ? say.noGames : say.noReplays));
}
