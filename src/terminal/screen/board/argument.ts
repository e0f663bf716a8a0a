import type { CellIndex, Size } from "../../../board/size.js";
import type { BoardView } from "../../../game/view.js";
import type { Caption, DrawnGroup } from "../../../wording/caption.js";
import type { Palette } from "../look/themes.js";
import { BOLD, PLAIN, REVERSE, type Style, UNDERLINE } from "../tty/style.js";

type Tile = [text: string, style: Style];

/**
 * The cells that a step of an argument draws over. A group's cells show its letter, and one of them its
 * bounds; its clues show the letter after their digit, and the clue that is spoken of a pointer.
 */
export function argumentTiles(
  board: BoardView,
  { marks, drawing }: Caption,
  palette: Palette | undefined,
  hasNarrowSigns: boolean,
): Map<CellIndex, Tile> {
  const tiles = new Map<CellIndex, Tile>();
  if (!drawing) return tiles;
  const spokenOf = [...marks.keys()].filter((cell) => marks.get(cell) === "clue");
  const sources = drawing.groups.filter(({ clues }) => clues.some((clue) => spokenOf.includes(clue)));
  const drawClue = (clue: CellIndex, sign: string, style: Style) => {
    const face = board.face(clue);
    if (typeof face === "number") tiles.set(clue, [face + sign, BOLD | style]);
  };

  for (const clue of drawing.alsoRead ?? []) drawClue(clue, " ", palette?.marks.clue ?? UNDERLINE);
  for (const clue of spokenOf) drawClue(clue, "<", palette?.marks.clue ?? UNDERLINE);
  for (const group of drawing.groups) {
    const { colour, cells, clues, bounds } = group;
    const style =
      colour === undefined ? palette?.marks.clue : palette?.groups[colour % palette.groups.length];
    const [letter] = letterOf(group);
    for (const clue of clues) {
      const isSpokenOf = spokenOf.includes(clue);
      const sign = isSpokenOf && sources.length < 2 ? "<" : letter.toLowerCase();
      drawClue(clue, sign, (style ?? PLAIN) | (isSpokenOf ? UNDERLINE : PLAIN));
    }
    // With no colour to part them, the bounds would run into the digits beside them.
    const showsBounds = palette && /^\D\d$/.test(bounds) && (hasNarrowSigns || bounds.startsWith("="));
    const badge = showsBounds ? badgeCell(board, group) : undefined;
    for (const cell of cells) {
      const other = tiles.has(cell) && drawing.groups.find((each) => each.cells.includes(cell));
      const text = other ? letterOf(other)[0] + letter : cell === badge ? bounds : `${letter} `;
      tiles.set(cell, [text, BOLD | (style ?? REVERSE)]);
    }
  }
  for (const [cell, isMine] of drawing.supposed) {
    tiles.set(cell, [isMine ? "✱?" : "∙?", BOLD | (palette?.marks.guess ?? REVERSE)]);
  }
  return tiles;
}

/** Each group's bounds, for a line under the sentence: not all of them fit on the board. */
export function boundsLine({ drawing }: Caption): string {
  const groups = drawing?.groups.filter(({ colour }) => colour !== undefined) ?? [];
  return groups
    .map((group) => letterOf(group) + group.bounds.replace(/^\d/, "=$&"))
    .sort()
    .join("  ");
}

/** With no outline to draw, every group needs a sign. */
function letterOf({ letter, colour }: DrawnGroup): string {
  return letter || (colour === undefined ? "?" : String.fromCharCode("A".charCodeAt(0) + colour));
}

/** The bounds go in a cell beside another of the group, which shows whose they are. */
function badgeCell({ width }: Size, { cells, clues }: DrawnGroup): CellIndex | undefined {
  const after = cells.find((cell) => cell % width > 0 && cells.includes(cell - 1));
  return after ?? cells.find((cell) => cells.includes(cell - width) && !clues.includes(cell - 1));
}
