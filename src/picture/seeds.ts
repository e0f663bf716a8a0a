import { type Blob, type Edges, findBlobs, findEdges } from "./blobs.js";
import type { PictureGrid } from "./grid.js";
import { type Box, type Pixels, quantile, sampleOf } from "./pixels.js";

/** A patch of evenly spaced shapes that may be a board's numbers, and the cells that it spans. */
export interface Seed {
  readonly grid: PictureGrid;
  readonly blobs: number;
  /** The cells of a few of them. */
  readonly samples: readonly Box[];
  readonly blobHeight: number;
}

/** Faint digits show only at a low contrast, and blurred ones part from their tiles only at a high one. */
const CONTRASTS = [72, 36, 18, 120];
/** How many times a digit's height a cell may be. */
const MIN_PITCH = 1.04;
const MAX_PITCH = 6;
const QUICK_PIXELS = 800_000;
const QUICK_CONTRAST = 80;
const MAX_BLOBS = 30_000;
/** How far from square a cell may be. */
const MAX_SKEW = 0.38;

/** A blob, and the size of cell that its nearest like neighbours across and down suggest. */
interface Start {
  readonly blob: Blob;
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly hasBothNeighbours: boolean;
}

/** Places where a board may be: a list for each contrast, likeliest first. Later lists cost nothing until asked for. */
export function* findSeeds(pixels: Pixels): Generator<Seed[]> {
  for (const [edges, contrast] of searches(pixels)) {
    const blobs = withoutWords(findBlobs(edges, contrast).slice(0, MAX_BLOBS));
    const near = blobIndex(blobs);
    const starts = blobs.flatMap((blob) => startAt(blob, near) ?? []);
    // Close neighbours go first, or every second cell would pass for a board.
    const rank = ({ cellWidth, cellHeight, hasBothNeighbours }: Start) =>
      (cellWidth + cellHeight) * (hasBothNeighbours ? 1 : 1.4);
    starts.sort((a, b) => rank(a) - rank(b));
    const taken = new Set<Blob>();
    const seeds = starts.flatMap((start) => {
      if (taken.has(start.blob)) return [];
      const members = patchFrom(start, near);
      for (const { blob } of members) taken.add(blob);
      return members.length > 1 ? [seedOf(members, start)] : [];
    });
    yield seeds.sort((a, b) => b.blobs - a.blobs);
  }
}

/** A large picture mostly has large digits, so a quick look at some of its pixels comes first. */
function* searches(pixels: Pixels): Generator<[Edges, contrast: number]> {
  const step = Math.round(Math.sqrt((pixels.width * pixels.height) / QUICK_PIXELS));
  if (step > 1) yield [findEdges(pixels, step), QUICK_CONTRAST];
  const edges = findEdges(pixels, 1);
  for (const contrast of CONTRASTS) yield [edges, contrast];
}

function isClose(a: number, b: number, share: number): boolean {
  return Math.abs(a - b) <= share * Math.max(a, b);
}

type Near = (x: number, y: number, reach: number) => Blob[];

/** Finds the blobs around a point without looking at them all. */
function blobIndex(blobs: readonly Blob[]): Near {
  const SQUARE = 48;
  const squares = new Map<number, Blob[]>();
  const square = (place: number) => Math.floor(place / SQUARE);
  for (const blob of blobs) {
    const key = square(blob.y) * 4096 + square(blob.x);
    if (!squares.get(key)?.push(blob)) squares.set(key, [blob]);
  }
  return (x, y, reach) => {
    const found: Blob[] = [];
    for (let row = square(y - reach); row <= square(y + reach); row++) {
      for (let column = square(x - reach); column <= square(x + reach); column++) {
        for (const blob of squares.get(row * 4096 + column) ?? []) {
          if (Math.abs(blob.x - x) <= reach && Math.abs(blob.y - y) <= reach) found.push(blob);
        }
      }
    }
    return found;
  };
}

/** Letters in a word stand closer than cells can. */
function withoutWords(blobs: readonly Blob[]): Blob[] {
  const near = blobIndex(blobs);
  const isBeside = (a: Blob, b: Blob) =>
    isClose(a.height, b.height, 0.35) &&
    Math.abs(a.y - b.y) < 0.25 * a.height &&
    Math.abs(a.x - b.x) > 0.3 * a.height;
  return blobs.filter(
    (blob) => !near(blob.x, blob.y, 0.98 * blob.height).some((other) => isBeside(blob, other)),
  );
}

function startAt(blob: Blob, near: Near): Start | undefined {
  let across = Infinity;
  let down = Infinity;
  for (const other of near(blob.x, blob.y, MAX_PITCH * blob.height)) {
    if (!isClose(other.height, blob.height, 0.25)) continue;
    const [dx, dy] = [Math.abs(other.x - blob.x), Math.abs(other.y - blob.y)];
    if (Math.min(dx, dy) > 0.2 * blob.height || Math.max(dx, dy) < MIN_PITCH * blob.height) continue;
    if (dx > dy) across = Math.min(across, dx);
    else down = Math.min(down, dy);
  }
  const nearest = Math.min(across, down);
  if (nearest === Infinity) return undefined;
  return nearest >= (1 - MAX_SKEW) * Math.max(across, down)
    ? { blob, cellWidth: across, cellHeight: down, hasBothNeighbours: true }
    : { blob, cellWidth: nearest, cellHeight: nearest, hasBothNeighbours: false };
}

interface Member {
  readonly blob: Blob;
  readonly column: number;
  readonly row: number;
}

/** The like blobs that can be reached from a start in steps of one cell. */
function patchFrom({ blob: first, cellWidth, cellHeight }: Start, near: Near): Member[] {
  const members: Member[] = [{ blob: first, column: 0, row: 0 }];
  const seen = new Set([first]);
  for (const { blob, column, row } of members) {
    for (const other of near(blob.x, blob.y, 1.2 * Math.max(cellWidth, cellHeight))) {
      if (seen.has(other) || !isClose(other.height, first.height, 0.25)) continue;
      const dx = (other.x - blob.x) / cellWidth;
      const dy = (other.y - blob.y) / cellHeight;
      if (Math.abs(dx - Math.round(dx)) > 0.15 || Math.abs(dy - Math.round(dy)) > 0.12) continue;
      seen.add(other);
      members.push({ blob: other, column: column + Math.round(dx), row: row + Math.round(dy) });
    }
  }
  return members;
}

function seedOf(members: readonly Member[], { cellWidth, cellHeight }: Start): Seed {
  const across = fitAxis(
    members.map(({ blob, column }) => [column, blob.x]),
    cellWidth,
  );
  const down = fitAxis(
    members.map(({ blob, row }) => [row, blob.y]),
    cellHeight,
  );
  return {
    grid: {
      left: across.start,
      top: down.start,
      cellWidth: across.pitch,
      cellHeight: down.pitch,
      width: across.count,
      height: down.count,
    },
    // A single row or column is more likely a list than a board.
    blobs: Math.min(across.count, down.count) > 1 ? members.length : 1,
    samples: sampleOf(members, 8).map(({ blob }) => ({
      left: blob.x - across.pitch / 2,
      top: blob.y - down.pitch / 2,
      width: across.pitch,
      height: down.pitch,
    })),
    blobHeight: quantile(
      members.map(({ blob }) => blob.height),
      0.5,
    ),
  };
}

/** The cells along one axis: the least-squares line through each blob's cell number and centre. */
function fitAxis(points: readonly (readonly [cell: number, place: number])[], roughPitch: number) {
  const mean = (value: (cell: number, place: number) => number) =>
    points.reduce((sum, [cell, place]) => sum + value(cell, place), 0) / points.length;
  const [middleCell, middlePlace] = [mean((cell) => cell), mean((_, place) => place)];
  const spread = mean((cell) => (cell - middleCell) ** 2);
  const pitch =
    spread > 0 ? mean((cell, place) => (cell - middleCell) * (place - middlePlace)) / spread : roughPitch;
  const cells = points.map(([cell]) => cell);
  const first = Math.min(...cells);
  return {
    start: middlePlace + (first - middleCell - 0.5) * pitch,
    pitch,
    count: Math.max(...cells) - first + 1,
  };
}
