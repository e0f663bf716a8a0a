import type { CellIndex } from "../../../board/size.js";
import type { BoardView } from "../../../game/view.js";
import type { Caption, DrawnGroup } from "../../../wording/caption.js";
import { type CellLook, type DrawnTile, moveSignOf, pointedAt, SMALLEST_CELL } from "../look/tile.js";
import { BOLD, PLAIN, REVERSE, type Style, UNDERLINE } from "../tty/style.js";

/** A cell that a step of an argument draws over, and the kind of sign that the legend explains it as. */
interface ArgumentTile {
  readonly tile: DrawnTile;
  readonly sign?: "clue" | "also-read" | "shared" | "supposed-mine" | "supposed-safe";
}

/**
 * The cells that a step of an argument draws over. A group's cells show its letter, and the numbers that it
 * comes from take its colour. The number that the sentence is about is pointed at.
 */
export function argumentTiles(
  board: BoardView,
  { marks, drawing }: Caption,
  look: CellLook,
): Map<CellIndex, ArgumentTile> {
  const tiles = new Map<CellIndex, ArgumentTile>();
  if (!drawing) return tiles;
  const spokenOf = [...marks.keys()].filter((cell) => marks.get(cell) === "clue");
  const drawNumber = (
    cell: CellIndex,
    text: (digit: number) => string,
    style: Style,
    sign?: ArgumentTile["sign"],
  ) => {
    const face = board.face(cell);
    if (typeof face === "number") tiles.set(cell, { tile: [text(face), BOLD | style], sign });
  };
  const pointed = (digit: number) => pointedAt(digit, look.width);
  const isRinged = look.width > SMALLEST_CELL.width;
  const highlight = highlightOf(look);

  for (const cell of drawing.alsoRead ?? []) drawNumber(cell, (digit) => `${digit} `, highlight, "also-read");
  for (const cell of spokenOf) drawNumber(cell, pointed, highlight, "clue");
  for (const group of drawing.groups) {
    const [letter] = letterOf(group);
    const colour = colourOf(group, look);
    const tied = (digit: number) => tiedTo(digit, letter, look);
    for (const cell of group.clues) {
      if (spokenOf.includes(cell))
        drawNumber(cell, pointed, (colour ?? PLAIN) | (isRinged && colour ? PLAIN : UNDERLINE), "clue");
      else drawNumber(cell, tied, colour ?? PLAIN);
    }
    for (const cell of group.cells) {
      const first = drawing.groups.find(({ cells }) => cells.includes(cell)) ?? group;
      const [, style] = groupTile(group, look);
      const move = moveSignOf({ face: board.face(cell), mark: marks.get(cell) });
      if (move) tiles.set(cell, { tile: [move + letter, style] });
      else if (first === group) tiles.set(cell, { tile: [`${letter} `, style] });
      else tiles.set(cell, { tile: [letterOf(first)[0] + letter, style], sign: "shared" });
    }
  }
  for (const [cell, isMine] of drawing.supposed) {
    tiles.set(cell, { tile: supposedTile(isMine, look), sign: isMine ? "supposed-mine" : "supposed-safe" });
  }
  return tiles;
}

/** One cell of each kind that only an argument draws, for Help. */
export function argumentSamples(look: CellLook) {
  const group: DrawnGroup = { letter: "A", colour: 0, cells: [], clues: [], bound: "exactly", mines: 1 };
  return {
    "also-read": ["2 ", BOLD | highlightOf(look)],
    group: groupTile(group, look),
    shared: ["AB", groupTile({ ...group, colour: 1 }, look)[1]],
    groupNumber: [tiedTo(2, "A", look), BOLD | (colourOf(group, look) ?? PLAIN)],
    "supposed-mine": supposedTile(true, look),
    "supposed-safe": supposedTile(false, look),
  } satisfies Record<string, DrawnTile>;
}

function highlightOf({ palette }: CellLook): Style {
  return palette?.marks.clue ?? UNDERLINE;
}

/** With no colour to tie a number to its group, it carries the group's letter. */
function tiedTo(digit: number, letter: string, { palette }: CellLook): string {
  return `${digit}${palette ? " " : letter.toLowerCase()}`;
}

function supposedTile(isMine: boolean, { palette }: CellLook): DrawnTile {
  return [isMine ? "✱?" : "✓?", BOLD | (palette?.marks.guess ?? REVERSE)];
}

/** How a group's cells look. */
export function groupTile(group: DrawnGroup, look: CellLook): DrawnTile {
  return [letterOf(group).padEnd(2), BOLD | (colourOf(group, look) ?? REVERSE)];
}

function colourOf({ colour }: DrawnGroup, { palette }: CellLook): Style | undefined {
  return colour === undefined ? palette?.marks.clue : palette?.groups[colour % palette.groups.length];
}

/** With no outline to draw, every group needs a letter. A question mark would read as a guess. */
function letterOf({ letter, colour }: DrawnGroup): string {
  return letter || (colour === undefined ? "Z" : String.fromCharCode("A".charCodeAt(0) + colour));
}
