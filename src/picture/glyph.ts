import { clamp } from "../base/clamp.js";
import { type Box, type Colour, middleOf, type Pixels, resample } from "./pixels.js";
import { describeShape, type Shape } from "./shape.js";

/** What is written or drawn on a tile. */
export interface Glyph {
  readonly shape: Shape;
  readonly colour: Colour;
  /** How far it stands out from its tile. */
  readonly contrast: number;
  /** As a share of the tile's height. */
  readonly height: number;
  /** A label or a counter that a cell of the grid happens to cover is seldom in its middle. */
  readonly isCentred: boolean;
  /** How much the colour of its top differs from that of its foot, as a flag's cloth does from its pole. */
  readonly twoTone: number;
}

/** A tile is scaled to a square of this many pixels. */
const SIDE = 32;
/** A pixel is ink if it has this share of the strongest contrast in the tile's middle. */
const INK_SHARE = 0.45;
/** How far from its tile's middle a glyph may lie and be centred, as a share of the tile. */
const MAX_OFF_CENTRE = 0.16;
/** The share of a tile that is looked at when it is enlarged. */
const ENLARGED = 0.56;
/** The part of a tile that is left out on each side, for its border. */
const MARGIN = 0.07;
const MIN_CONTRAST = 22;
const MIN_HEIGHT = 0.15;
/** A glyph lower than this is looked at again, enlarged. */
const SMALL = 0.36;
/** Ink is measured, and a glyph must start, this far inside the tile. */
const INSET = 8;

/** For each colour that a tile's face may have, its glyph: the marks that reach into its middle and stand out. */
export function findGlyphs(pixels: Pixels, box: Box, faces: readonly Colour[]): (Glyph | undefined)[] {
  const glyphsIn = (share: number) => {
    const { data } = resample(pixels, middleOf(box, share), SIDE, SIDE);
    return faces.map((face) => glyphOn(data, face, box.width / box.height, share));
  };
  const glyphs = glyphsIn(1 - 2 * MARGIN);
  return glyphs[0]?.isCentred && glyphs[0].height < SMALL && box.height > SIDE ? glyphsIn(ENLARGED) : glyphs;
}

/** `data` shows this share of the tile's width and height. */
function glyphOn(data: Pixels["data"], face: Colour, aspect: number, share: number): Glyph | undefined {
  const contrasts = contrastsWith(data, face);
  let peak = 0;
  for (const pixel of MIDDLE) peak = Math.max(peak, contrasts[pixel]);
  if (peak < MIN_CONTRAST) return undefined;

  eraseBorders(contrasts, INK_SHARE * peak);
  const marked = marksInMiddle(contrasts, INK_SHARE * peak);
  const ink = new Float32Array(SIDE * SIDE);
  for (const pixel of marked) ink[pixel] = Math.min((contrasts[pixel] / peak - 0.3) / 0.4, 1);
  const shape = describeShape(ink, SIDE, aspect);
  const height = (shape.box.height / SIDE) * share;
  // A filled square is a highlight.
  const isSquare =
    shape.box.width > 0.8 * shape.box.height && marked.length > 0.88 * shape.box.width * shape.box.height;
  if (height < MIN_HEIGHT || isSquare) return undefined;
  const colourOf = (part: Uint16Array) => inkColour(data, contrasts, part);
  const inOrder = Uint16Array.from(marked).sort();
  const third = Math.ceil(marked.length / 3);
  const twoTone = angleBetween(face, colourOf(inOrder.slice(0, third)), colourOf(inOrder.slice(-third)));
  const { left, top, width } = shape.box;
  const offCentre = Math.hypot(2 * left + width - SIDE, 2 * top + shape.box.height - SIDE) / 2;
  return {
    shape,
    height,
    contrast: peak,
    isCentred: offCentre * share < MAX_OFF_CENTRE * SIDE && width < SIDE - 1,
    colour: colourOf(inOrder),
    twoTone,
  };
}

/** The mean colour of some pixels, mostly of those at the heart of a stroke. */
function inkColour(data: Pixels["data"], contrasts: Float32Array, pixels: Uint16Array): Colour {
  let [red, green, blue, total] = [0, 0, 0, 0];
  for (const pixel of pixels) {
    const square = contrasts[pixel] * contrasts[pixel];
    const weight = square * square;
    red += weight * data[pixel * 4];
    green += weight * data[pixel * 4 + 1];
    blue += weight * data[pixel * 4 + 2];
    total += weight;
  }
  return [red / total, green / total, blue / total];
}

/** The angle, in radians, between the ways from one colour to two others. Blur leaves it at 0 for one ink. */
function angleBetween(from: Colour, first: Colour, second: Colour): number {
  const [a, b] = [first, second].map((colour) => colour.map((value, channel) => value - from[channel]));
  const cosine = (a[0] * b[0] + a[1] * b[1] + a[2] * b[2]) / (Math.hypot(...a) * Math.hypot(...b) || 1);
  return Math.acos(clamp(cosine, -1, 1));
}

const MIDDLE = Array.from({ length: (SIDE - 2 * INSET) ** 2 }, (_, index) => {
  const side = SIDE - 2 * INSET;
  return (INSET + Math.floor(index / side)) * SIDE + INSET + (index % side);
});

/** Brightness counts for more than hue, which JPEG smears. */
function contrastsWith(data: Pixels["data"], face: Colour): Float32Array {
  const contrasts = new Float32Array(SIDE * SIDE);
  for (let pixel = 0; pixel < contrasts.length; pixel++) {
    const red = data[pixel * 4] - face[0];
    const green = data[pixel * 4 + 1] - face[1];
    const blue = data[pixel * 4 + 2] - face[2];
    const light = 0.3 * red + 0.59 * green + 0.11 * blue;
    contrasts[pixel] = Math.sqrt(light * light + 0.2 * ((red - light) ** 2 + (blue - light) ** 2));
  }
  return contrasts;
}

/** Clears the lines along the tile's edges that run from corner to corner, which a blurred digit may touch. */
function eraseBorders(contrasts: Float32Array, least: number): void {
  const lines: [start: number, step: number][] = [];
  for (let depth = 0; depth < 5; depth++) {
    for (const line of [depth, SIDE - 1 - depth]) {
      for (const [start, step] of [
        [line * SIDE, 1],
        [line, SIDE],
      ]) {
        let length = 0;
        while (length < SIDE && contrasts[start + length * step] >= least) length++;
        if (length === SIDE) lines.push([start, step]);
      }
    }
  }
  for (const [start, step] of lines)
    for (let along = 0; along < SIDE; along++) contrasts[start + along * step] = 0;
}

/** The pixels of at least this contrast that are joined to the tile's middle. */
function marksInMiddle(contrasts: Float32Array, least: number): number[] {
  const seen = new Uint8Array(contrasts.length);
  const marked: number[] = [];
  const visit = (pixel: number) => {
    if (seen[pixel] || !(contrasts[pixel] >= least)) return;
    seen[pixel] = 1;
    marked.push(pixel);
  };
  for (const pixel of MIDDLE) visit(pixel);
  for (const pixel of marked) {
    if (pixel % SIDE > 0) visit(pixel - 1);
    if (pixel % SIDE < SIDE - 1) visit(pixel + 1);
    if (pixel >= SIDE) visit(pixel - SIDE);
    if (pixel < SIDE * (SIDE - 1)) visit(pixel + SIDE);
  }
  return marked;
}
