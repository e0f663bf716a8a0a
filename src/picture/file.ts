import { errorsFrom } from "../base/error.js";
import { MAX_FILE_BYTES } from "../base/limits.js";
import { PICTURE_ERRORS } from "../i18n/errors.js";

export const pictureError = errorsFrom(PICTURE_ERRORS);

const MAX_PIXELS = 40_000_000;
const PNG_START = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const JPEG_START = [0xff, 0xd8, 0xff];

export function isPng(bytes: Uint8Array): boolean {
  return PNG_START.every((byte, index) => bytes[index] === byte);
}

/** Whether a file starts as a PNG or a JPEG does. */
export function isPicture(bytes: Uint8Array): boolean {
  return isPng(bytes) || JPEG_START.every((byte, index) => bytes[index] === byte);
}

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES)
    throw pictureError("over-limit", (say) => say.fileTooLarge(MAX_FILE_BYTES / 2 ** 20));
}

/** Refuses a file that is no picture, or is past a limit, from its header alone. Gives its width. */
export function checkPicture(bytes: Uint8Array): number {
  checkFileSize(bytes.length);
  if (!isPicture(bytes)) throw pictureError("unsupported", (say) => say.notPicture);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [width, height] = (isPng(bytes) ? pngSize(bytes, view) : jpegSize(view)) ?? [0, 0];
  if (width * height === 0) throw pictureError("bad-input", (say) => say.damaged);
  if (width * height > MAX_PIXELS) {
    throw pictureError("over-limit", (say) => say.tooManyPixels(width, height, MAX_PIXELS / 1e6));
  }
  return width;
}

/** A PNG's chunks, each from where its length stands to after its checksum. What follows the last is left out. */
export function* pngChunks(bytes: Uint8Array): Generator<{ type: string; start: number; end: number }> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let start = PNG_START.length, type = ""; start + 12 <= bytes.length && type !== "IEND"; ) {
    const end = start + 12 + view.getUint32(start);
    type = String.fromCharCode(...bytes.subarray(start + 4, start + 8));
    yield { type, start, end };
    start = end;
  }
}

/** Nothing if the header is missing, or comes twice: a decoder would obey the second. */
function pngSize(bytes: Uint8Array, view: DataView): [number, number] | undefined {
  const headers = [...pngChunks(bytes)].filter(({ type }) => type === "IHDR");
  if (headers.length !== 1 || headers[0].start + 16 > bytes.length) return undefined;
  return [view.getUint32(headers[0].start + 8), view.getUint32(headers[0].start + 12)];
}

function jpegSize(view: DataView): [number, number] | undefined {
  for (let at = 2; at + 9 <= view.byteLength && view.getUint8(at) === 0xff; ) {
    const marker = view.getUint8(at + 1);
    // Three markers in the range of frame headers are tables.
    const isFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (isFrame) return [view.getUint16(at + 7), view.getUint16(at + 5)];
    at += marker === 0xff ? 1 : 2 + view.getUint16(at + 2);
  }
  return undefined;
}
