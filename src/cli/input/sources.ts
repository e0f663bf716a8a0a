// Where a command's board or game comes from: a file, a code or link, or the history.
import { existsSync } from "node:fs";
import { errorsFrom, messageOf, type SaperError } from "../../base/error.js";
import { quote } from "../../base/text.js";
import type { Board } from "../../board/layout.js";
import type { CellIndex } from "../../board/size.js";
import { type FileContent, looksLikeBoardText, readBoardText, readGameOrBoard } from "../../formats/read.js";
import type { RecordedGame } from "../../formats/replay/event-player.js";
import { Game } from "../../game/game.js";
import type { Replay } from "../../game/replay.js";
import type { GameSummary } from "../../history/record.js";
import { recordOfReplay } from "../../history/transfer/from-replay.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import { FILE_ERRORS } from "../../i18n/errors.js";
import type { PlayedGame } from "../../session/services.js";
import { errorLanguage } from "../failure.js";
import { openHistory } from "../history/store.js";
import { inputName, isStandardStream, note, readInput } from "../io.js";

const failure = errorsFrom(FILE_ERRORS);

/** The board in a file, a code, a link or a stored game. */
export async function loadBoard(source: string): Promise<Board> {
  return (await loadBoardAndGame(source)).board;
}

/** The board, and the game that was played on it if the source has one. */
export async function loadBoardAndGame(source: string): Promise<{ board: Board; game?: RecordedGame }> {
  const found = await find(source);
  if ("board" in found) return { board: found.board };
  const isStored = "summary" in found;
  const { replay } = found;
  const start = firstOpened(replay) ?? (isStored ? found.start : undefined);
  return {
    board: { layout: replay.layout, start },
    game: isStored ? asRecorded(found.summary, replay) : found,
  };
}

/** A stored game, with what another program must know so as not to take it for a fair one. */
function asRecorded(
  { player, startedAt, mode, timeMs, unranked }: GameSummary,
  replay: Replay,
): RecordedGame {
  const has = (...reasons: string[]) => unranked.some((reason) => reasons.includes(reason));
  const wasKnown = has("seed", "given-board", "retry", "daily-again", "known-board");
  const unfair = has("hint", "undo", "cheat")
    ? "cheat"
    : has("other-rules")
      ? "other-rules"
      : wasKnown
        ? "known-board"
        : undefined;
  return { replay: { ...replay, endMs: timeMs }, player, startedAt, mode, unfair };
}

/** The game in a file or with an ID; without either, the last one that was stored with its moves. */
export async function loadGame(source: string | undefined): Promise<PlayedGame> {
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
  if (isFile(source)) {
    const reading = readGameOrBoard(await readInput(source), inputName(source));
    const warning = reading.kind === "game" && reading.warning;
    if (warning) note(`saper: ${inputName(source)}: ${messageOf(warning, errorLanguage())}`);
    return reading;
  }
  if (looksLikeBoardText(source)) return { kind: "board", format: "text", board: readBoardText(source) };
  return storedGame(source);
}

/** No ID has a dot or a slash, so a missing file with one is reported as just that. */
function isFile(source: string): boolean {
  if (isStandardStream(source) || existsSync(source)) return true;
  return /[./\\]/.test(source) && !source.includes("://") && !looksLikeBoardText(source);
}

async function storedGame(prefix: string): Promise<PlayedGame> {
  const { store, games } = await openHistory(CATALOGUES[errorLanguage()]);
  const wanted = prefix.toLowerCase();
  const ids = games.map(({ id }) => id).filter((id) => wanted && id.startsWith(wanted));
  if (ids.length === 0) throw failure("bad-input", (say) => say.unknownSource(quote(prefix)));
  if (ids.length > 1 && !ids.includes(wanted)) {
    throw failure("bad-input", (say) => say.severalIds(ids.length, quote(prefix), ids[0], ids[1]));
  }
  const id = ids.length > 1 ? wanted : ids[0];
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

/** Undefined if nothing was opened, or if it was a mine: no board starts on one. */
function firstOpened({ layout, moves }: Replay): CellIndex | undefined {
  const game = new Game(layout);
  const cell = moves.find((move) => game.apply(move).length > 0)?.cell;
  return cell === undefined || layout.mined[cell] ? undefined : cell;
}
