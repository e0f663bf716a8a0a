import type { Box } from "./pixels.js";

/** A glyph's outline, in a form that changes little with its size, weight and typeface. */
export interface Shape {
  /** For each zone of the glyph and each of eight directions, how much of its outline faces that way. Its length is 1. */
  readonly outline: Float32Array;
  /** In the pixels that it was described from. */
  readonly box: Box;
}

const SIDE = 16;
const COLUMNS = 4;
const ROWS = 5;
const DIRECTIONS = 8;
/** A narrower glyph is not stretched to full width, or a plain 1 would become a block. */
const MIN_ASPECT = 0.6;

/** Describes the ink, from 0 to 1, in a square of `side` pixels, each `pixelAspect` times as wide as it is high. */
export function describeShape(ink: Float32Array, side: number, pixelAspect: number): Shape {
  let [left, right, top, bottom] = [side, 0, side, 0];
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      if (ink[y * side + x] < 0.3) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  const height = bottom - top;
  const width = Math.max(right - left, (MIN_ASPECT * height) / pixelAspect);
  const at = (x: number, y: number) => (x < 0 || y < 0 || x >= side || y >= side ? 0 : ink[y * side + x]);
  // The glyph fills the square but for a border of two pixels.
  const padded = SIDE + 4;
  const fitted = new Float32Array(padded * padded);
  for (let row = 1; row < padded - 1; row++) {
    const y = top + ((row - 1.5) * height) / SIDE - 0.5;
    const y0 = Math.floor(y);
    for (let column = 1; column < padded - 1; column++) {
      const x = (left + right - width) / 2 + ((column - 1.5) * width) / SIDE - 0.5;
      const x0 = Math.floor(x);
      const upper = at(x0, y0) * (x0 + 1 - x) + at(x0 + 1, y0) * (x - x0);
      const lower = at(x0, y0 + 1) * (x0 + 1 - x) + at(x0 + 1, y0 + 1) * (x - x0);
      fitted[row * padded + column] = upper * (y0 + 1 - y) + lower * (y - y0);
    }
  }
  return { outline: outlineOf(fitted, padded), box: { left, top, width: right - left, height } };
}

/** Each pixel's slope is shared between the nearest zones and directions, so that a small shift changes little. */
function outlineOf(ink: Float32Array, side: number): Float32Array {
  const outline = new Float32Array(ROWS * COLUMNS * DIRECTIONS);
  for (let y = 1; y < side - 1; y++) {
    const row = ((y - 1) / (side - 3)) * (ROWS - 1.001);
    for (let x = 1; x < side - 1; x++) {
      const at = y * side + x;
      const falling = ink[at + side + 1] - ink[at - side - 1];
      const rising = ink[at - side + 1] - ink[at + side - 1];
      const dx = 2 * (ink[at + 1] - ink[at - 1]) + falling + rising;
      const dy = 2 * (ink[at + side] - ink[at - side]) + falling - rising;
      if (dx === 0 && dy === 0) continue;
      // The slope is the sum of a step along an axis and a step along a diagonal.
      const straight = Math.abs(Math.abs(dx) - Math.abs(dy));
      const slanted = Math.min(Math.abs(dx), Math.abs(dy)) * Math.SQRT2;
      const leftOrRight = dx > 0 ? 0 : 1;
      const upOrDown = dy > 0 ? 2 : 3;
      const axis = Math.abs(dx) > Math.abs(dy) ? leftOrRight : upOrDown;
      const diagonal = 4 + (dx > 0 ? 0 : 1) + (dy > 0 ? 0 : 2);
      const column = ((x - 1) / (side - 3)) * (COLUMNS - 1.001);
      for (let corner = 0; corner < 4; corner++) {
        const zoneRow = Math.floor(row) + (corner >> 1);
        const zoneColumn = Math.floor(column) + (corner & 1);
        const share = (1 - Math.abs(row - zoneRow)) * (1 - Math.abs(column - zoneColumn));
        const zone = (zoneRow * COLUMNS + zoneColumn) * DIRECTIONS;
        outline[zone + axis] += share * straight;
        outline[zone + diagonal] += share * slanted;
      }
    }
  }
  let total = 0;
  for (let index = 0; index < outline.length; index++) total += outline[index];
  for (let index = 0; index < outline.length; index++) outline[index] = Math.sqrt(outline[index] / total);
  return outline;
}

/** From 0 for the same shape to 1 for shapes with nothing in common. */
export function shapeDistance({ outline: a }: Shape, { outline: b }: Shape): number {
  let product = 0;
  for (let index = 0; index < a.length; index++) product += a[index] * b[index];
  return 1 - product;
}
