import { inflateSync } from "node:zlib";
import { decode as decodeJpeg } from "jpeg-js";
import { PNG } from "pngjs";
import { messageOf } from "../../base/error.js";
import { checkPicture, isPng, pictureError, pngChunks } from "../../picture/file.js";
import type { Pixels } from "../../picture/pixels.js";
import { readPicture } from "../../picture/read.js";
import type { PictureReading } from "../../picture/reading.js";

const INTERLACE_AT = 28;
/** Four channels of 16 bits, and a filter byte where a row has one pixel. */
const MOST_BYTES_PER_PIXEL = 9;
/** In pixels: three cells whose digits can just be read. */
const NARROWEST_BOARD = 20;
/** The words of V8 and of jpeg-js; neither error has a code. */
const OUT_OF_MEMORY = /allocation failed|maxMemoryUsageInMB/;

export function decodePicture(bytes: Uint8Array): Pixels {
  checkPicture(bytes);
  try {
    return isPng(bytes)
      ? onWhite(decodePng(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)))
      : decodeJpeg(bytes, { useTArray: true, maxResolutionInMP: 40, maxMemoryUsageInMB: 1024 });
  } catch (error) {
    if (OUT_OF_MEMORY.test(messageOf(error))) throw pictureError("over-limit", (say) => say.noMemory);
    throw pictureError("bad-input", (say) => say.damaged);
  }
}

function decodePng(file: Buffer): Pixels {
  const chunks = [...pngChunks(file)];
  // pngjs unpacks an interlaced picture without a bound, whatever size its header gives.
  if (file[INTERLACE_AT]) {
    const data = chunks
      .filter(({ type }) => type === "IDAT")
      .map(({ start, end }) => file.subarray(start + 8, end - 4));
    const maxOutputLength = MOST_BYTES_PER_PIXEL * file.readUInt32BE(16) * file.readUInt32BE(20);
    inflateSync(Buffer.concat(data), { maxOutputLength });
  }
  // Some phones and cropping tools leave bytes after the picture, which pngjs refuses.
  return PNG.sync.read(file.subarray(0, chunks[chunks.length - 1].end));
}

/** What is transparent is seen on white, as in the page. */
function onWhite({ width, height, data }: Pixels): Pixels {
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3];
    if (alpha === 255) continue;
    for (let channel = at; channel < at + 3; channel++)
      data[channel] = 255 - ((255 - data[channel]) * alpha) / 255;
  }
  return { width, height, data };
}

/** The position in a PNG or JPEG file. */
export function readPictureFile(bytes: Uint8Array): PictureReading {
  // pngjs makes a buffer for each row, and a thin strip within the limit has tens of millions of them.
  if (checkPicture(bytes) < NARROWEST_BOARD) throw pictureError("bad-input", (say) => say.noBoard);
  return readPicture(decodePicture(bytes));
}
