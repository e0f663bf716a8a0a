import { clamp } from "../base/clamp.js";

/** A decoded picture: four bytes a pixel, red first, in reading order. `ImageData` is one. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** A rectangle of a picture, in pixels, which need not be whole. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The middle of a box: this share of its width and of its height. */
export function middleOf({ left, top, width, height }: Box, share: number): Box {
  const margin = (1 - share) / 2;
  return {
    left: left + margin * width,
    top: top + margin * height,
    width: share * width,
    height: share * height,
  };
}

export type Colour = readonly [red: number, green: number, blue: number];

/** The largest difference in any channel, so that navy stands out from black. */
export function colourDistance(a: Colour, b: Colour): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));
}

/** For each of `count` equal parts of a span, the pixels that make it up and their weights. */
function taps(start: number, length: number, count: number, limit: number) {
  const step = length / count;
  // A part is never narrower than a pixel, which makes enlarging bilinear.
  const reach = Math.max(step, 1);
  const each = Math.ceil(reach) + 1;
  const places = new Int32Array(count * each);
  const weights = new Float32Array(count * each);
  for (let part = 0; part < count; part++) {
    const from = start + (part + 0.5) * step - reach / 2;
    for (let tap = 0; tap < each; tap++) {
      const place = Math.floor(from) + tap;
      places[part * each + tap] = clamp(place, 0, limit - 1);
      weights[part * each + tap] =
        Math.max(Math.min(place + 1, from + reach) - Math.max(place, from), 0) / reach;
    }
  }
  return { each, places, weights };
}

/** The part of a picture in `box`, scaled to a new size. */
export function resample(source: Pixels, box: Box, width: number, height: number): Pixels {
  const across = taps(box.left, box.width, width, source.width);
  const down = taps(box.top, box.height, height, source.height);
  const from = source.data;
  const data = new Uint8Array(width * height * 4);
  for (let y = 0, out = 0; y < height; y++) {
    for (let x = 0; x < width; x++, out += 4) {
      let red = 0.5;
      let green = 0.5;
      let blue = 0.5;
      for (let j = y * down.each; j < (y + 1) * down.each; j++) {
        const rowWeight = down.weights[j];
        if (rowWeight === 0) continue;
        const row = down.places[j] * source.width;
        for (let i = x * across.each; i < (x + 1) * across.each; i++) {
          const weight = rowWeight * across.weights[i];
          const at = (row + across.places[i]) * 4;
          red += weight * from[at];
          green += weight * from[at + 1];
          blue += weight * from[at + 2];
        }
      }
      data[out] = red;
      data[out + 1] = green;
      data[out + 2] = blue;
      data[out + 3] = 255;
    }
  }
  return { width, height, data };
}

/**
 * The value that `share` of the values lie below, or 0 if there are none. Unlike `median`, it never takes the mean
 * of two values, which might be a look that no tile has.
 */
export function quantile(values: ArrayLike<number>, share: number): number {
  if (values.length === 0) return 0;
  return Float32Array.from(values).sort()[Math.min(Math.floor(values.length * share), values.length - 1)];
}

/** At most `count` of the items, evenly spread. */
export function sampleOf<T>(items: readonly T[], count: number): T[] {
  const step = Math.ceil(items.length / count);
  return items.filter((_, index) => index % step === 0);
}
