// What the signs that are on the board now mean, so that nobody has to look them up.

import type { ScreenWording } from "../../../i18n/en/screen.js";
import type { Caption } from "../../../wording/caption.js";
import type { CellLook, DrawnTile } from "../look/tile.js";
import type { Area, Canvas } from "../tty/canvas.js";
import type { Style } from "../tty/style.js";
import { groupTile } from "./argument.js";

export type LegendWords = ScreenWording["legend"];
export type LegendSign = keyof LegendWords["signs"];

interface LegendEntry {
  readonly tile: DrawnTile;
  readonly meaning: string;
}

/** An entry with its place in an area. A meaning that is too wide for the area takes several lines. */
interface PlacedEntry {
  readonly x: number;
  readonly y: number;
  readonly tile: DrawnTile;
  readonly lines: readonly string[];
}

const GAP = 3;

/**
 * The groups come first, since a reason cannot be followed without them. Their bounds are put in words, as `≤1`
 * beside the board's numbers would read as a sum. `shown` has one cell of each sign.
 */
export function legendOf(
  say: LegendWords,
  shown: ReadonlyMap<LegendSign, DrawnTile>,
  caption: Caption | undefined,
  look: CellLook,
): LegendEntry[] {
  const groups = (caption?.drawing?.groups ?? [])
    .toSorted((a, b) => (a.colour ?? Number.MAX_SAFE_INTEGER) - (b.colour ?? Number.MAX_SAFE_INTEGER))
    .map((group) => ({ tile: groupTile(group, look), meaning: say.group(group.bound, group.mines) }));
  return [...groups, ...[...shown].map(([sign, tile]) => ({ tile, meaning: say.signs[sign] }))];
}

/** Draws in the first area that holds all the entries, or else in the one that holds the most. */
export function drawLegend(
  canvas: Canvas,
  entries: readonly LegendEntry[],
  areas: readonly Area[],
  style: Style,
): void {
  const placed = areas
    .map((area) => place(canvas, entries, area))
    .reduce((best, next) => (next.length > best.length ? next : best), []);
  for (const { x, y, tile, lines } of placed) {
    const end = canvas.write(x, y, ...tile);
    for (const [at, line] of lines.entries()) canvas.write(end + 1, y + at, line, style);
  }
}

/** Lays the entries out in rows, from left to right, until the area is full. */
function place(canvas: Canvas, entries: readonly LegendEntry[], area: Area): PlacedEntry[] {
  const placed: PlacedEntry[] = [];
  let used = 0;
  let top = 0;
  let bottom = 0;
  for (const { tile, meaning } of entries) {
    const indent = canvas.measure(tile[0]) + 1;
    const width = indent + canvas.measure(meaning);
    if (used + width > area.width) {
      used = 0;
      top = bottom;
    }
    const lines = canvas.wrap(meaning, area.width - indent);
    bottom = top + lines.length;
    if (bottom > area.height) break;
    placed.push({ x: area.x + used, y: area.y + top, tile, lines });
    used += width + GAP;
  }
  return placed;
}

/** The columns that the entries would take on one line. */
export function legendWidth(canvas: Canvas, entries: readonly LegendEntry[]): number {
  return entries.reduce(
    (sum, { tile, meaning }) => sum + canvas.measure(`${tile[0]} ${meaning}`) + GAP,
    -GAP,
  );
}
