// A board as `saper generate --json` and `saper convert --to json` write it.
import { jsonText } from "../../base/text.js";
import { type Board, layoutRows } from "../../board/layout.js";
import { NO_CELL, toIndex } from "../../board/size.js";
import { boardError } from "../checks.js";
import { parseCode } from "./code.js";
import { parseGrid } from "./grid.js";

/** A board that was pasted from a chat may stand between these. */
const CODE_FENCE = /^```\w*/gm;

/** A list of boards counts too, so that its error asks for one of them. */
export function looksLikeJson(text: string): boolean {
  return /^\s*(?:\[\s*)?\{\s*"/.test(text.replace(CODE_FENCE, ""));
}

/** The rows and the start say it all. The code stands in for them, and must agree where both are there. */
export function parseJsonBoard(text: string): Board {
  const { rows, code, start, width, height, mines } = parseObject(text);
  const coded = typeof code === "string" ? parseCode(code) : undefined;
  if (rows === undefined && coded) return coded;
  if (!Array.isArray(rows) || rows.length === 0) throw boardError("bad-input", (say) => say.badJson);
  if (!rows.every((row) => typeof row === "string" && /^[*.]+$/.test(row))) {
    throw boardError("bad-input", (say) => (/[#_F]/.test(jsonText(rows)) ? say.isPosition : say.badJson));
  }
  const layout = parseGrid(rows.join("\n"));
  const agrees = {
    width: isUnsetOr(width, layout.width),
    height: isUnsetOr(height, layout.height),
    mines: isUnsetOr(mines, layout.mines),
    code: !coded || `${layoutRows(coded.layout)}` === `${rows}`,
  };
  const [field] = Object.entries(agrees).find(([, isRight]) => !isRight) ?? [];
  if (field) throw boardError("bad-input", (say) => say.jsonDisagrees(field));
  if (start === undefined || start === null) return coded ?? { layout };

  const isCell = Array.isArray(start) && start.length === 2 && start.every(Number.isInteger);
  if (!isCell) throw boardError("bad-input", (say) => say.badJsonStart);
  const cell = toIndex(layout, [start[0], start[1]]);
  if (cell === NO_CELL) throw boardError("bad-input", (say) => say.startOffBoard(`[${start}]`));
  if (layout.mined[cell]) throw boardError("bad-input", (say) => say.startOnMine);
  return { layout, start: cell };
}

function isUnsetOr(value: unknown, wanted: number): boolean {
  return (value ?? wanted) === wanted || value === `${wanted}`;
}

function parseObject(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text.replace(CODE_FENCE, ""));
  } catch {
    throw boardError("bad-input", (say) => say.badJson);
  }
}
