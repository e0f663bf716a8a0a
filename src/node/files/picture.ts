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
      ? onWhite(PNG.sync.read(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)))
      : decodeJpeg(bytes, { useTArray: true, maxResolutionInMP: 40, maxMemoryUsageInMB: 1024 });
  } catch {
    throw pictureError("bad-input", (say) => say.damaged);
  }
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
export function readPictureFile(bytes: Uint8Array): Reading {
  return readPicture(decodePicture(bytes));
}
