import { BOARD_FORMATS, type BoardFormat, writeBoard } from "../formats/board/write.js";
import { checkChoice } from "./checks.js";
import { boardFrom } from "./game.js";

/**
 * Writes a board as an MBF file. The board is a code, a link or a layout, or the bytes of a board or replay file.
 *
 * @throws SaperError `bad-input`, `unsupported` or `over-limit`, naming the format and the cause.
 */
export function convert(board: string | Uint8Array, to: "mbf"): Uint8Array;
/** Writes a board in a text format, as `saper convert` does. */
export function convert(board: string | Uint8Array, to: Exclude<BoardFormat, "mbf">): string;
export function convert(board: string | Uint8Array, to: BoardFormat): string | Uint8Array {
  checkChoice("format", String(to), BOARD_FORMATS);
  return writeBoard(boardFrom(board), to);
}
