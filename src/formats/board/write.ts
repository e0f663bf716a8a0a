import type { Board } from "../../board/layout.js";
import { makeCode } from "./code.js";
import { discordMessages } from "./discord.js";
import { makeGrid } from "./grid.js";
import { makeMbf } from "./mbf.js";
import { makePtt } from "./ptt.js";

/** A format that a board can be written in. */
export type BoardFormat = "grid" | "code" | "mbf" | "ptt" | "discord";

export const BOARD_FORMATS: readonly BoardFormat[] = ["grid", "code", "mbf", "ptt", "discord"];

/** The whole of a file in this format: bytes for `mbf`, and otherwise text that ends in a newline. */
export function writeBoard(board: Board, format: BoardFormat): string | Uint8Array {
  switch (format) {
    case "grid":
      return makeGrid(board.layout);
    case "code":
      return `${makeCode(board)}\n`;
    case "mbf":
      return makeMbf(board.layout);
    case "ptt":
      return `${makePtt(board.layout)}\n`;
    case "discord":
      return discordMessages(board).join("\n");
  }
}
