import type { Pixels } from "./pixels.js";

/** A small shape that stands alone, such as a digit, a flag or a tile with a gap around it. */
export interface Blob {
  /** Its centre. */
  readonly x: number;
  readonly y: number;
  readonly height: number;
}

const MIN_HEIGHT = 6;
const MAX_HEIGHT = 240;

/** How much each of every `step`th pixel differs from the next such across or down. The outermost get 0. */
export interface Edges {
  readonly strengths: Uint8Array;
  readonly width: number;
  readonly step: number;
}

export function findEdges(pixels: Pixels, step: number): Edges {
  const [width, height] = [Math.floor(pixels.width / step), Math.floor(pixels.height / step)];
  const strengths = new Uint8Array(width * height);
  for (let y = 1; y < height - 1; y++) {
    edgesOfRow(pixels, step, y, strengths.subarray(y * width, (y + 1) * width));
  }
  return { strengths, width, step };
}

function edgesOfRow({ width, data }: Pixels, step: number, y: number, row: Uint8Array): void {
  const across = 4 * step;
  const down = across * width;
  for (let x = 1, at = y * down + across; x < row.length - 1; x++, at += across) {
    const red = data[at];
    const green = data[at + 1];
    const blue = data[at + 2];
    row[x] = Math.max(
      Math.abs(red - data[at + across]),
      Math.abs(green - data[at + across + 1]),
      Math.abs(blue - data[at + across + 2]),
      Math.abs(red - data[at + down]),
      Math.abs(green - data[at + down + 1]),
      Math.abs(blue - data[at + down + 2]),
    );
  }
}

/** The connected outlines of at least this contrast that have roughly a digit's proportions, top first. */
export function findBlobs({ strengths, width, step }: Edges, contrast: number): Blob[] {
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
    const middle = (first: number, length: number) => step * (first + (length + 1) / 2) + 0.5;
    blobs.push({ x: middle(left, across), y: middle(top, height), height: step * height });
  }
  return blobs;
}
