import { type Blob, edgeStrengths, findBlobs } from "./blobs.js";
import type { Grid } from "./grid.js";
import { median, type Pixels } from "./pixels.js";

/** A patch of evenly spaced shapes that may be a board's numbers, and the cells that it spans. */
export interface Seed {
  readonly grid: Grid;
  readonly blobs: number;
}

/** Faint digits show only at a low contrast, and blurred ones part from their tiles only at a high one. */
const CONTRASTS = [48, 20, 96];
/** How many times a digit's height a cell may be. */
const MIN_PITCH = 1.04;
const MAX_PITCH = 4.5;
const MAX_BLOBS = 30_000;
const PITCHES_TRIED = 3;

/** A blob, and the way to the next one like it in its row or column. */
interface Link {
  readonly from: Blob;
  readonly isAcross: boolean;
  readonly distance: number;
}

/** Places where a board may be: a list for each contrast, likeliest first. Later lists cost nothing until asked for. */
export function* findSeeds(pixels: Pixels): Generator<Seed[]> {
  const strengths = edgeStrengths(pixels);
  for (const contrast of CONTRASTS) {
    const blobs = findBlobs(strengths, pixels.width, contrast).slice(0, MAX_BLOBS);
    const near = blobIndex(blobs);
    let links = blobs.flatMap((blob) => linksOf(blob, near));
    const seeds: Seed[] = [];
    for (let tried = 0; tried < PITCHES_TRIED && links.length > 0; tried++) {
      const pitch = commonestDistance(links);
      const chosen = links.filter((link) => isClose(link.distance, pitch, 0.12));
      // Cells may be off square, so each direction has its own pitch.
      const [cellWidth, cellHeight] = [true, false].map((isAcross) => {
        const along = links.filter(
          (link) => link.isAcross === isAcross && isClose(link.distance, pitch, 0.3),
        );
        return along.length > 0 ? commonestDistance(along) : pitch;
      });
      seeds.push(...patches(chosen, near, cellWidth, cellHeight).slice(0, 2));
      links = links.filter((link) => !isClose(link.distance, pitch, 0.12));
    }
    yield seeds.sort((a, b) => b.blobs - a.blobs);
  }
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

function linksOf(from: Blob, near: Near): Link[] {
  let across = Infinity;
  let down = Infinity;
  for (const other of near(from.x, from.y, MAX_PITCH * from.height)) {
    if (other === from || !isClose(other.height, from.height, 0.3)) continue;
    const dx = other.x - from.x;
    const dy = other.y - from.y;
    if (Math.abs(dy) < 0.25 * from.height) {
      // Letters in a word stand closer than cells can.
      if (Math.abs(dx) < MIN_PITCH * from.height * 0.95) return [];
      if (dx > 0) across = Math.min(across, dx);
    } else if (Math.abs(dx) < 0.25 * from.height && dy >= MIN_PITCH * from.height) down = Math.min(down, dy);
  }
  return [
    { from, isAcross: true, distance: across },
    { from, isAcross: false, distance: down },
  ].filter((link) => link.distance < Infinity);
}

function commonestDistance(links: readonly Link[]): number {
  const distances = Float32Array.from(links, (link) => link.distance).sort();
  let best = distances.subarray(0, 1);
  for (let first = 0, end = 0; first < distances.length; first++) {
    while (end < distances.length && distances[end] <= distances[first] * 1.08 + 1) end++;
    if (end - first > best.length) best = distances.subarray(first, end);
  }
  return best.reduce((sum, distance) => sum + distance) / best.length;
}

interface Member {
  readonly blob: Blob;
  readonly column: number;
  readonly row: number;
}

/** The patches of blobs that stand one cell from each other, largest first. */
function patches(links: readonly Link[], near: Near, cellWidth: number, cellHeight: number): Seed[] {
  const taken = new Set<Blob>();
  const seeds: Seed[] = [];
  for (const { from } of links) {
    if (taken.has(from)) continue;
    taken.add(from);
    const members: Member[] = [{ blob: from, column: 0, row: 0 }];
    for (const { blob, column, row } of members) {
      for (const other of near(blob.x, blob.y, 1.2 * Math.max(cellWidth, cellHeight))) {
        if (taken.has(other) || !isClose(other.height, from.height, 0.25)) continue;
        const dx = (other.x - blob.x) / cellWidth;
        const dy = (other.y - blob.y) / cellHeight;
        if (Math.abs(dx - Math.round(dx)) > 0.15 || Math.abs(dy - Math.round(dy)) > 0.12) continue;
        taken.add(other);
        members.push({ blob: other, column: column + Math.round(dx), row: row + Math.round(dy) });
      }
    }
    if (members.length < 2) continue;
    const across = fitAxis(
      members.map(({ blob, column }) => [column, blob.x]),
      cellWidth,
    );
    const down = fitAxis(
      members.map(({ blob, row }) => [row, blob.y]),
      cellHeight,
    );
    const grid = {
      left: across.start,
      top: down.start,
      cellWidth: across.pitch,
      cellHeight: down.pitch,
      width: across.count,
      height: down.count,
    };
    // A single row or column is more likely a list than a board.
    seeds.push({ grid, blobs: Math.min(grid.width, grid.height) > 1 ? members.length : 1 });
  }
  return seeds.sort((a, b) => b.blobs - a.blobs);
}

/** The cells along one axis, from each blob's cell number and centre. */
function fitAxis(points: readonly (readonly [number, number])[], roughPitch: number) {
  const sorted = points.toSorted((a, b) => a[0] - b[0]);
  const half = Math.ceil(sorted.length / 2);
  const slopes = sorted.slice(half).flatMap(([cell, place], index) => {
    const [firstCell, firstPlace] = sorted[index];
    return cell > firstCell ? [(place - firstPlace) / (cell - firstCell)] : [];
  });
  const pitch = slopes.length > 0 ? median(slopes) : roughPitch;
  const first = sorted[0][0];
  const start = median(sorted.map(([cell, place]) => place - (cell - first + 0.5) * pitch));
  return { start, pitch, count: sorted[sorted.length - 1][0] - first + 1 };
}
