import type { Pixels } from "./pixels.js";

/** A small shape that stands alone, such as a digit, a flag or a tile with a gap around it. */
export interface Blob {
  /** Its centre. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const MIN_HEIGHT = 6;
const MAX_HEIGHT = 240;

/** For each pixel, how much it differs from the next one across or down. The outermost pixels get 0. */
export function edgeStrengths({ width, height, data }: Pixels): Uint8Array {
  const strengths = new Uint8Array(width * height);
  const down = width * 4;
  for (let y = 1; y < height - 1; y++) {
    for (let pixel = y * width + 1, end = pixel + width - 2; pixel < end; pixel++) {
      const at = pixel * 4;
      const red = data[at];
      const green = data[at + 1];
      const blue = data[at + 2];
      strengths[pixel] = Math.max(
        Math.abs(red - data[at + 4]),
        Math.abs(green - data[at + 5]),
        Math.abs(blue - data[at + 6]),
        Math.abs(red - data[at + down]),
        Math.abs(green - data[at + down + 1]),
        Math.abs(blue - data[at + down + 2]),
      );
    }
  }
  return strengths;
}

/** The connected outlines of at least this contrast that have roughly a digit's proportions, top first. */
export function findBlobs(strengths: Uint8Array, width: number, contrast: number): Blob[] {
  const unvisited = strengths.slice();
  const around = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  const blobs: Blob[] = [];
  const stack: number[] = [];
  for (let start = 0; start < unvisited.length; start++) {
    if (unvisited[start] < contrast) continue;
    let left = width;
    let right = 0;
    let last = start;
    unvisited[start] = 0;
    for (let pixel: number | undefined = start; pixel !== undefined; pixel = stack.pop()) {
      const x = pixel % width;
      if (x < left) left = x;
      if (x > right) right = x;
      if (pixel > last) last = pixel;
      for (let way = 0; way < 8; way++) {
        const next = pixel + around[way];
        if (unvisited[next] < contrast) continue;
        unvisited[next] = 0;
        stack.push(next);
      }
    }
    const top = Math.floor(start / width);
    const height = Math.floor(last / width) - top;
    const across = right - left;
    if (height < MIN_HEIGHT || height > MAX_HEIGHT || across > 1.3 * height || across < 0.08 * height)
      continue;
    blobs.push({ x: left + 1 + across / 2, y: top + 1 + height / 2, width: across, height });
  }
  return blobs;
}
