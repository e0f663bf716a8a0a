import type { CellIndex, Size } from "../../../board/size.js";
import type { BoardView } from "../../../game/view.js";
import type { Caption, DrawnGroup } from "../../../i18n/caption.js";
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
  canShowBounds: boolean,
): Map<CellIndex, Tile> {
  const tiles = new Map<CellIndex, Tile>();
  if (!drawing) return tiles;
  const spokenOf = [...marks.keys()].filter((cell) => marks.get(cell) === "clue");
  const sources = drawing.groups.filter(({ clues }) => clues.some((clue) => spokenOf.includes(clue)));
  const pointsAt = (clue: CellIndex) => sources.length < 2 && spokenOf.includes(clue);

  for (const clue of drawing.alsoRead)
    tiles.set(clue, [`${board.face(clue)} `, BOLD | (palette?.marks.clue ?? UNDERLINE)]);
  for (const clue of spokenOf)
    tiles.set(clue, [`${board.face(clue)}<`, palette ? BOLD | palette.marks.clue : BOLD | UNDERLINE]);
  for (const group of drawing.groups) {
    const colour =
      palette && (group.letter ? palette.groups[group.colour % palette.groups.length] : palette.marks.clue);
    const letter = group.letter[0] ?? "?";
    for (const clue of group.clues) {
      const style = BOLD | (colour ?? PLAIN) | (spokenOf.includes(clue) ? UNDERLINE : PLAIN);
      tiles.set(clue, [`${board.face(clue)}${pointsAt(clue) ? "<" : letter.toLowerCase()}`, style]);
    }
    // With no colour to part them, the bounds would run into the digits beside them.
    const badge =
      palette && (canShowBounds || group.bounds.startsWith("=")) ? badgeCell(board, group) : undefined;
    for (const cell of group.cells) {
      const shared = tiles.has(cell) && drawing.groups.find((each) => each.cells.includes(cell))?.letter[0];
      const text = shared ? shared + letter : cell === badge ? group.bounds : `${letter} `;
      tiles.set(cell, [text, BOLD | (colour ?? REVERSE)]);
    }
  }
  for (const [cell, isMine] of drawing.supposed) {
    tiles.set(cell, [isMine ? "✱?" : "∙?", BOLD | (palette?.marks.guess ?? REVERSE)]);
  }
  return tiles;
}

/** The bounds fit in a cell beside another of the group, which shows whose they are. */
function badgeCell({ width }: Size, { letter, cells, clues, bounds }: DrawnGroup): CellIndex | undefined {
  if (!letter || bounds.length > 2) return undefined;
  const after = cells.find((cell) => cell % width > 0 && cells.includes(cell - 1));
  return after ?? cells.find((cell) => cells.includes(cell - width) && !clues.includes(cell - 1));
}

/** Each group's bounds, for a line under the sentence: not all of them fit on the board. */
export function boundsLine({ drawing }: Caption): string {
  const named = drawing?.groups.filter(({ letter }) => letter !== "") ?? [];
  const inOrder = named.toSorted((a, b) => a.colour - b.colour);
  return inOrder.map(({ letter, bounds }) => letter + bounds).join("  ");
}
