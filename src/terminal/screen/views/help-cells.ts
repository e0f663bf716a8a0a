// Help's list of marks. Each is drawn by the code that draws it on a board.
import type { ScreenWording } from "../../../i18n/en/screen.js";
import { argumentSamples } from "../board/argument.js";
import type { LegendSign } from "../board/legend.js";
import { type CellLook, type DrawnTile, SMALLEST_CELL, type TileState, tile } from "../look/tile.js";
import type { Canvas } from "../tty/canvas.js";
import type { Host } from "../view.js";
import type { StyledLine } from "./lines.js";

/** With `LegendSign` among these, a board cannot gain a sign that Help leaves out. */
type CellKind = LegendSign | keyof ScreenWording["help"]["legend"];

/** Room for a mark's two forms, and a gap after each. */
const MARKS_WIDTH = 8;

/** A mark that looks different in the smallest cells, as on a large board, is shown both ways. */
export function cellLines({ say, theme: { palette } }: Host, canvas: Canvas): StyledLine[] {
  const wide = samples({ palette, width: SMALLEST_CELL.width + 1 });
  const small = samples({ palette, width: SMALLEST_CELL.width });
  return (Object.keys(wide) as CellKind[]).flatMap((kind) => {
    const marks: StyledLine =
      wide[kind][0] === small[kind][0] ? [wide[kind]] : [wide[kind], [" "], small[kind]];
    const used = canvas.measure(marks.map(([text]) => text).join(""));
    const lines = canvas.wrap(say.help.legend[kind], canvas.width - MARKS_WIDTH - 4);
    return lines.map(
      (line, at): StyledLine =>
        at === 0 ? [...marks, [" ".repeat(MARKS_WIDTH - used) + line]] : [[" ".repeat(MARKS_WIDTH) + line]],
    );
  });
}

function samples(look: CellLook): Record<CellKind, DrawnTile> {
  const drawn = (state: Partial<TileState>) => tile({ face: "covered", ...state }, look.palette, look.width);
  return {
    cursor: drawn({ hasCursor: true }),
    flag: drawn({ face: "flag" }),
    question: drawn({ isQuestioned: true }),
    safe: drawn({ mark: "safe" }),
    mine: drawn({ mark: "mine" }),
    known: drawn({ mark: "known" }),
    guess: drawn({ mark: "guess" }),
    odds: drawn({ chance: 0.25 }),
    doubted: drawn({ face: "flag", mark: "doubted" }),
    wrong: drawn({ face: "flag", mark: "wrong" }),
    clue: drawn({ face: 2, mark: "clue" }),
    ...argumentSamples(look),
    exploded: drawn({ face: "exploded" }),
    shownMine: drawn({ face: "mine" }),
    "wrong-flag": drawn({ face: "wrong-flag" }),
    played: drawn({ mark: "played" }),
    wasted: drawn({ mark: "wasted" }),
  };
}
