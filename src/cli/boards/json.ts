import { type Board, layoutRows } from "../../board/layout.js";
import { measure } from "../../board/metrics.js";
import { cellCount, toCell } from "../../board/size.js";
import { makeCode } from "../../formats/board/code.js";
import { gradeBoard } from "../../generator/grade.js";
import { clickFigures } from "../../review/par.js";

/** Grading plays the whole board by logic, which on a larger one could take long. */
const MAX_GRADED_CELLS = 10_000;

/** The line of `generate --json` for any board, with how few clicks can clear it. */
export function boardJson(board: Board): string {
  const { layout, start } = board;
  const { width, height, mines } = layout;
  const { zini, par, parClicks } = clickFigures(layout);
  const isGraded = start !== undefined && cellCount(layout) <= MAX_GRADED_CELLS;
  return `${JSON.stringify({
    width,
    height,
    mines,
    start: start === undefined ? null : toCell(layout, start),
    rows: layoutRows(layout),
    bbbv: measure(layout).bbbv,
    code: makeCode(board),
    grade: isGraded ? gradeBoard(layout, start)?.grade : undefined,
    zini,
    par,
    parClicks: parClicks?.map(({ action, cell }) => ({ action, cell: toCell(layout, cell) })) ?? null,
  })}\n`;
}
