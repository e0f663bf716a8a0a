import { puzzleLink as linkOfPuzzle, linkOn } from "../app/friends/links.js";
import { SaperError } from "../base/error.js";
import { ASSUMED_MODE, type Mode } from "../board/modes.js";
import { NO_CELL, toCell } from "../board/size.js";
import { makeCode } from "../formats/board/code.js";
import { hasGameLink, siteAddress } from "../formats/link-text.js";
import { withSidesContinued } from "../formats/position/cut-off.js";
import { looksLikePositionLink, parsePositionLink } from "../formats/position/link.js";
import { positionFromRows, positionRows } from "../formats/position/position.js";
import { readGameOrBoard } from "../formats/read.js";
import { gameArgument, type LinkedGame, type LinkMark, parseGameLink } from "../formats/replay/link.js";
import { type GameResult, score } from "../game/replay.js";
import { linkedGameOf, nameInFile } from "../history/friends/linked-games.js";
import { recordOfReplay } from "../history/transfer/from-replay.js";
import { checkOptions, checkRows } from "./checks.js";
import { boardFrom, Game, replayOf } from "./game.js";
import { SAVED_GAME_VERSION } from "./saved-game.js";
import type { SolveInput } from "./solve.js";

/** What a link holds. */
export type LinkContent =
  | {
      readonly kind: "game";
      /** The game as it ended, which `review` takes. Its `code` is the board. */
      readonly game: Game;
      /** The player's name, or an empty text. It is someone else's text, so escape it. */
      readonly name: string;
      readonly result: GameResult;
      readonly timeMs: number;
      readonly mode: Mode;
      /** The UTC date if it was a daily board, and otherwise null. */
      readonly daily: string | null;
      /** Why it would not count for a best time: any of `hint`, `undo`, `known-board`, `cheat` and `other-rules`. */
      readonly unranked: string[];
    }
  /** A puzzle or a position, which `solve` takes. */
  | ({ readonly kind: "position" } & SolveInput);

/**
 * Makes a link with which a friend can race a game or watch it. The source is a `Game`, or the bytes of a replay
 * file. `name` has at most 24 characters. `site` is the address that the link begins with.
 *
 * @throws SaperError `bad-input`, or `over-limit` for a longer name or a link of over 64 KiB.
 */
export function gameLink(source: Game | Uint8Array, options: { name?: string; site?: string } = {}): string {
  checkOptions(options, ["name", "site"], '{name: "Ann"}');
  const linked = source instanceof Game ? linkedGameOfPlayed(source) : linkedGameOfFile(source);
  const { name = linked.name } = options;
  if (typeof name !== "string") throw new SaperError("bad-input", 'the name is a text, as in {name: "Ann"}.');
  return linkOn(siteOf(options), `game=${gameArgument({ ...linked, name })}`);
}

/**
 * Makes a link that asks for a safe cell in a position, such as a `Game` in progress or what `drill` gives.
 *
 * @throws SaperError `bad-input`.
 */
export function puzzleLink(position: SolveInput, options: { site?: string } = {}): string {
  checkOptions(options, ["site"], '{site: "https://example.org/saper/"}');
  checkRows("puzzleLink", position);
  return linkOfPuzzle(siteOf(options), positionFromRows(position.rows, position.mines));
}

/**
 * Reads the game, puzzle or position link in a text, whatever address it begins with.
 *
 * @throws SaperError `bad-input` if it is cut short or mistyped, `over-limit`, or `unsupported` if it is newer.
 */
export function readLink(text: string): LinkContent {
  if (typeof text === "string" && hasGameLink(text)) return contentOf(parseGameLink(text));
  if (typeof text !== "string" || !looksLikePositionLink(text)) {
    throw new SaperError("bad-input", "readLink takes a text with #game=, #puzzle= or #position= in it.");
  }
  const marked = withSidesContinued(parsePositionLink(text));
  return { kind: "position", rows: positionRows(marked), mines: marked.position.mines };
}

function contentOf({ replay, start, name, mode, daily, marks }: LinkedGame): LinkContent {
  const { layout } = replay;
  const { width, height, mines } = layout;
  const moves = replay.moves
    .filter(({ cell }) => cell !== NO_CELL)
    .map((move) => ({ ...move, cell: toCell(layout, move.cell) }));
  const code = makeCode({ layout, start });
  const usedUndo = marks.includes("undo");
  const game = Game.restore({
    version: SAVED_GAME_VERSION,
    width,
    height,
    mines,
    code,
    mode,
    moves,
    usedUndo,
  });
  const { result, timeMs } = score(replay);
  return { kind: "game", game, name, result, timeMs, mode, daily: daily ?? null, unranked: [...marks] };
}

function linkedGameOfPlayed(game: Game): LinkedGame {
  const replay = replayOf(game);
  if (!replay)
    throw new SaperError("bad-input", "no cell has been opened yet, so there is no game to link to.");
  const { code, mode = ASSUMED_MODE, usedUndo } = game.toJSON();
  const marks: LinkMark[] = usedUndo ? ["undo"] : [];
  return { replay, start: boardFrom(code).start, mode, name: "", startedAt: Date.now(), marks };
}

function linkedGameOfFile(bytes: Uint8Array): LinkedGame {
  const reading = bytes instanceof Uint8Array ? readGameOrBoard(bytes) : undefined;
  if (reading?.kind !== "game") {
    throw new SaperError("bad-input", "gameLink takes a Game, or the bytes of a replay file.");
  }
  const record = recordOfReplay(reading);
  return linkedGameOf(record, nameInFile(record.summary));
}

function siteOf({ site }: { site?: string }): string {
  const address = site === undefined ? "" : siteAddress(String(site));
  if (address !== undefined) return address;
  throw new SaperError("bad-input", 'the site is a web address, as in {site: "https://example.org/saper/"}.');
}
