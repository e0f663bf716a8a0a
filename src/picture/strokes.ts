import { clamp } from "../base/clamp.js";
import { describeShape, type Shape, shapeDistance } from "./shape.js";

/** What a glyph can be. A question mark is a note on a covered cell. */
export const GLYPH_NAMES = ["1", "2", "3", "4", "5", "6", "7", "8", "0", "F", "?"] as const;
export type GlyphName = (typeof GLYPH_NAMES)[number];

/**
 * The usual ways to write each glyph with a pen. A point is two hexadecimal digits, across from 0 to 9 and down from
 * 0 to f, and a comma lifts the pen.
 */
const STROKES: Record<GlyphName, readonly string[]> = {
  1: ["50 5f", "23 60 6f", "21 50 5f, 1f 9f", "14 50 5f, 0f 9f", "20 50 5f", "31 50 5f, 2f 8f"],
  2: [
    "03 11 30 60 81 93 95 78 0f 9f",
    "01 30 60 82 85 0e 0f 9f",
    "03 11 20 70 91 95 77 2a 0c 0f 9f",
    "00 90 97 07 0f 9f",
    "03 11 40 71 84 77 0f 8f 9c",
  ],
  3: [
    "02 20 60 82 84 67 37, 67 99 9c 7e 5f 2f 0d",
    "00 70 92 95 77 37, 77 99 9d 7f 0f",
    "00 90 46 77 99 9c 7e 5f 2f 0d",
    "00 90 9f 0f, 27 97",
    "12 30 60 82 74 37 67 99 9c 6f 2f 0e",
  ],
  4: ["7f 70 60 0a 0b 9b", "30 08 98, 70 7f", "00 08 98, 90 9f", "50 0b 9b, 76 7f", "7f 70 09 99"],
  5: [
    "80 10 17 36 66 88 9a 8d 6f 2f 0d",
    "90 00 07 77 99 9d 7f 0f",
    "90 00 07 97 9f 0f",
    "90 30 15 56 88 9b 7e 4f 0e",
  ],
  6: [
    "81 60 40 12 06 0b 1e 4f 6f 8d 9a 88 66 36 08",
    "80 20 02 0d 2f 7f 9d 99 77 07",
    "60 25 09 0c 2f 6f 9c 99 76 36 09",
    "90 00 0f 9f 97 07",
  ],
  7: ["00 90 91 3f", "00 90 94 5b 4f", "03 00 90 4f", "00 90 9f"],
  8: [
    "30 60 82 84 67 37 14 12 30, 37 09 0c 2f 7f 9c 99 67",
    "20 70 92 95 77 27 05 02 20, 27 09 0d 2f 7f 9d 99 77",
    "00 90 9f 0f 00, 07 97",
  ],
  0: [
    "30 60 82 96 99 8d 6f 3f 1d 09 06 12 30",
    "20 70 92 9d 7f 2f 0d 02 20",
    "30 60 82 96 99 8d 6f 3f 1d 09 06 12 30, 73 2c",
    "30 60 82 96 99 8d 6f 3f 1d 09 06 12 30, 47 58",
  ],
  F: [
    "6f 60 04 68, 52 24 56 53 44, 1f 9f, 3d 8d",
    "0f 00 94 08, 12 74 16 13 54 15",
    "1f 10 94 18, 22 74 26 23 54 25, 0f 4f",
    "0f 00 50 51 91 99 59 48 08, 12 82 84 14 16 86 87",
    "8f 80 04 88, 72 24 76 73 44 75",
  ],
  "?": ["03 11 30 60 81 93 85 48 4a, 4f 4f"],
};

const SIDE = 26;
const MARGIN = 5;
/** Half the pen's width, where a glyph is 15 high: light, bold and very heavy. */
const PEN_RADII = [0.8, 1.4, 2.1];

/** For each pixel, the square of its distance from the nearest stroke. */
function distancesFrom(strokes: string): Float32Array {
  const distances = new Float32Array(SIDE * SIDE).fill(Infinity);
  for (const stroke of strokes.split(", ")) {
    const points = stroke
      .split(" ")
      .map((point) => [...point].map((digit) => MARGIN + Number.parseInt(digit, 16)));
    for (let index = 1; index < points.length; index++) {
      const [[x0, y0], [x1, y1]] = [points[index - 1], points[index]];
      const [dx, dy] = [x1 - x0, y1 - y0];
      for (let y = Math.min(y0, y1) - 3; y <= Math.max(y0, y1) + 3; y++) {
        for (let x = Math.min(x0, x1) - 3; x <= Math.max(x0, x1) + 3; x++) {
          const along = clamp(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy || 1), 0, 1);
          const distance = (x0 + along * dx - x) ** 2 + (y0 + along * dy - y) ** 2;
          distances[y * SIDE + x] = Math.min(distances[y * SIDE + x], distance);
        }
      }
    }
  }
  return distances;
}

function drawn(strokes: string): Shape[] {
  const distances = distancesFrom(strokes);
  return PEN_RADII.map((radius) => {
    const ink = distances.map((squared) => clamp(radius + 0.5 - Math.sqrt(squared), 0, 1));
    return describeShape(ink, SIDE, 1);
  });
}

let models: Shape[][] | undefined;
const known = new WeakMap<Shape, readonly number[]>();

/** How unlike each of `GLYPH_NAMES` a shape is. */
export function misfitsOf(shape: Shape): readonly number[] {
  models ??= GLYPH_NAMES.map((name) => STROKES[name].flatMap(drawn));
  const misfits =
    known.get(shape) ?? models.map((ways) => Math.min(...ways.map((way) => shapeDistance(shape, way))));
  known.set(shape, misfits);
  return misfits;
}

/** Whether a shape is one of the common numbers, beyond doubt. */
export function isClearNumber(shape: Shape): boolean {
  const misfits = misfitsOf(shape);
  return Math.min(...misfits.slice(0, 4)) < Math.min(0.09, misfits[GLYPH_NAMES.indexOf("F")] - 0.02);
}
