import { decode as decodeJpeg } from "jpeg-js";
import { PNG } from "pngjs";
import { checkPicture, isPng, pictureError } from "../../picture/file.js";
import type { Pixels } from "../../picture/pixels.js";
import { readPicture } from "../../picture/read.js";
import type { Reading } from "../../picture/reading.js";

export function decodePicture(bytes: Uint8Array): Pixels {
  checkPicture(bytes);
  try {
    return isPng(bytes)
      ? PNG.sync.read(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length))
      : decodeJpeg(bytes, { useTArray: true, maxResolutionInMP: 40, maxMemoryUsageInMB: 1024 });
  } catch {
    throw pictureError("bad-input", (say) => say.damaged);
  }
}

/** The position in a PNG or JPEG file. */
export function readPictureFile(bytes: Uint8Array): Reading {
  return readPicture(decodePicture(bytes));
}
