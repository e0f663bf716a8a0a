import { SaperError } from "../base/error.js";
import { type Board, layoutRows } from "../board/layout.js";
import type { BoardSpec, Mode } from "../board/levels.js";
import { measure } from "../board/metrics.js";
import { type Cell, NO_CELL, toCell, toIndex } from "../board/size.js";
import { makeCode } from "../formats/code.js";
import { startFor } from "../generator/daily-start.js";
import { deal } from "../generator/deal.js";
import { freshSeed } from "../generator/seed.js";
import { requireDealable } from "../i18n/describe-refusal.js";
import type { Messages } from "../i18n/en/index.js";
import type { GeneratedBoard } from "./generate.js";

interface Order {
  readonly spec: BoardSpec;
  readonly mode: Mode;
  readonly seed?: string;
  readonly start?: Cell;
}

/** Deals a board that nobody is playing yet, choosing the seed and the start if the order leaves them open. */
export function dealBoard(
  messages: Messages,
  order: Order,
  onProgress?: (fraction: number) => void,
): Required<Board> {
  const { spec, mode, seed = freshSeed() } = order;
  requireDealable(messages, spec, mode);
  const start = order.start ? toIndex(spec, order.start) : startFor(spec, seed);
  if (start === NO_CELL) {
    const remedy = `Give a row from 1 to ${spec.height}, then a column from 1 to ${spec.width}.`;
    throw new SaperError("bad-input", `the start ${order.start} is not on the board. ${remedy}`);
  }
  return { layout: deal({ spec, mode, start, seed }, onProgress), start };
}

export function toGeneratedBoard(board: Required<Board>): GeneratedBoard {
  const { layout } = board;
  const { width, height, mines } = layout;
  const start = toCell(layout, board.start);
  return {
    width,
    height,
    mines,
    start,
    rows: layoutRows(layout),
    bbbv: measure(layout).bbbv,
    code: makeCode(board),
  };
}
