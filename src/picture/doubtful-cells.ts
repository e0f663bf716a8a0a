// The reader settles each cell by weighing its looks against the rules, so it can end up with a number that hardly
// looks like one, or a covered cell that looks open. Such a reading may be right, but nothing may rest on it.
import { type CellIndex, neighbours } from "../board/size.js";
import type { Attempt } from "./attempt.js";
import { blankAreas, distanceToNearest } from "./blanks.js";
import { sidesAt } from "./grid.js";
import { glyphDistance } from "./groups.js";
import { NO_DIGIT } from "./naming.js";
import { quantile, sampleOf } from "./pixels.js";
import { isReadAsOpen, type PictureReading } from "./reading.js";
import { Rules } from "./rules.js";
import { misfitsOf } from "./strokes.js";

const EXAMPLES = 100;
/** Tiles that differ by less cannot be told apart, in levels of one channel. */
const SAME_TILE = 3;
/** Tiles that differ by less are of one look, and one look is clearly nearer than another by this much. */
const SAME_LOOK = 10;
/** A number is faint if it has less than this share of the contrast that the board's numbers usually have. */
const FAINT_SHARE = 0.4;
/** Two glyphs that are this far apart, by `glyphDistance`, differ by more than blur and noise. */
const ANOTHER_GLYPH = 2;

/** The cells whose looks do not bear out what they were read as. A cell may be listed twice. */
export function doubtfulCells(attempt: Attempt): CellIndex[] {
  return [...unclearNumbers(attempt), ...cellsLikeTheOtherKind(attempt)];
}

/**
 * The numbers that are so faint that they may be a tile's pattern, or so shapeless that only the rules named them.
 * A game draws each digit in one way, so a number that is unlike the clearest one of its digit is unclear too.
 */
function unclearNumbers({ reading, tiles }: Attempt): CellIndex[] {
  const symbols = reading.rows.join("");
  const numbers = tiles.flatMap(({ glyph }, cell) => {
    const digit = Number(symbols[cell]);
    return glyph && digit > 0 ? [{ cell, glyph, digit, misfit: misfitsOf(glyph.shape)[digit - 1] }] : [];
  });
  const contrasts = numbers.map(({ glyph }) => glyph.contrast);
  const faint = FAINT_SHARE * quantile(contrasts, 0.5);
  // A later entry replaces an earlier one, so the best fit of each digit is what stays in the map.
  numbers.sort((a, b) => b.misfit - a.misfit);
  const clearest = new Map(numbers.map(({ digit, glyph }) => [digit, glyph]));
  return numbers
    .filter(({ glyph, digit, misfit }) => {
      const isOdd = glyphDistance(glyph, clearest.get(digit) ?? glyph) > ANOTHER_GLYPH;
      return isOdd || glyph.contrast < faint || misfit > NO_DIGIT;
    })
    .map(({ cell }) => cell);
}

/** The cells that were read as open but look more like the covered ones, and the other way round. */
function cellsLikeTheOtherKind({ reading, tiles }: Attempt): CellIndex[] {
  const symbols = reading.rows.join("");
  const cells = [...tiles.keys()];
  const isOpen = (cell: CellIndex) => isReadAsOpen(reading, cell);
  const open = cells.filter(isOpen);
  const covered = cells.filter((cell) => !isOpen(cell));
  const needed = new Set(covered.filter((cell) => isNeeded(reading, symbols, cell)));
  const knownCovered = covered.filter((cell) => symbols[cell] === "F" || needed.has(cell));
  const distance = (group: readonly CellIndex[], examples: readonly CellIndex[]) =>
    distanceToNearest(tiles, group, sampleOf(examples, EXAMPLES));

  const blank = blankAreas(tiles, new Rules(reading, [])).filter(([cell]) => !isOpen(cell));
  const marked = inGroups(
    reading,
    covered.filter((cell) => symbols[cell] === "#" && tiles[cell].glyph),
  );
  const likeOpen = [...blank, ...marked].filter((group) => {
    const toOpen = distance(group, open);
    if (!group.some((cell) => needed.has(cell))) return toOpen < distance(group, knownCovered);
    // The numbers speak for these cells, but they would also speak for a number that was missed.
    if (!tiles[group[0]].glyph) return toOpen < SAME_TILE;
    return blank.length > 0 && isClearlyNearer(toOpen, distance(group, blank.flat()));
  });

  // Cells that were misread alike would vouch for each other, so a group is compared only with the other open cells.
  const likeCovered = inGroups(reading, open).filter((group) => {
    const others = open.filter((cell) => reading.groups[cell] !== reading.groups[group[0]]);
    return others.length > 0 && isClearlyNearer(distance(group, covered), distance(group, others));
  });
  return [...likeOpen, ...likeCovered].flat();
}

function isClearlyNearer(toOneLook: number, toAnother: number): boolean {
  return toOneLook < SAME_LOOK && toAnother > toOneLook + SAME_LOOK;
}

/** Some cells, sorted into those that were read the same and look alike. */
function inGroups({ groups }: PictureReading, cells: readonly CellIndex[]): CellIndex[][] {
  const numbers = new Set(cells.map((cell) => groups[cell]));
  return [...numbers].map((number) => cells.filter((cell) => groups[cell] === number));
}

/** Whether a covered cell touches a number, with all its neighbours in sight, that needs a mine in a cell of this look. */
function isNeeded(reading: PictureReading, symbols: string, cell: CellIndex): boolean {
  const { groups, mayGoOn } = reading;
  const isCoveredOtherwise = (other: CellIndex) =>
    "#F".includes(symbols[other]) && groups[other] !== groups[cell];
  const lacksMines = (number: CellIndex) =>
    Number(symbols[number]) > neighbours(reading, number).filter(isCoveredOtherwise).length &&
    !sidesAt(reading, number).some((side) => mayGoOn.includes(side));
  return symbols[cell] === "#" && neighbours(reading, cell).some(lacksMines);
}
