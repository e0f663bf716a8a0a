// Import this module only once there is a picture to read, since loading sharp takes a while.
import sharp from "sharp";
import { messageOf } from "../../base/error.js";
import { checkFileSize, checkPixelCount, pictureError, pictureFormat } from "../../picture/file.js";
import type { Pixels } from "../../picture/pixels.js";
import { readPicture } from "../../picture/read.js";
import type { PictureReading } from "../../picture/reading.js";

const DECODED_FORMATS = ["PNG", "JPEG", "WebP", "GIF", "AVIF", "TIFF"];

/** A picture that is thinner than this, in pixels, has no room for three cells with digits that can be read. */
const THINNEST_BOARD = 20;

/** The pixels of a picture as a browser shows it: turned as its EXIF says, and on white where it is transparent. */
export async function decodePicture(bytes: Uint8Array): Promise<Pixels> {
  checkFileSize(bytes.length);
  const format = pictureFormat(bytes);
  if (!format || !DECODED_FORMATS.includes(format))
    throw pictureError("unsupported", (say) => say.otherFormat(format));

  // The size is checked here and not by sharp, so that the refusal can name it.
  const picture = sharp(bytes, { autoOrient: true, failOn: "error", limitInputPixels: false });
  const size = await picture.metadata().catch(refuse);
  checkPixelCount(size);
  if (Math.min(size.width, size.height) < THINNEST_BOARD)
    throw pictureError("bad-input", (say) => say.noBoard);

  const { data, info } = await picture
    .flatten({ background: "white" })
    .toColourspace("srgb")
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(refuse);
  return { width: info.width, height: info.height, data };
}

/** sharp's errors have no codes, so only their words tell a lack of memory from a damaged file. */
function refuse(error: unknown): never {
  if (/memory|alloc/i.test(messageOf(error))) throw pictureError("over-limit", (say) => say.noMemory);
  throw pictureError("bad-input", (say) => say.damaged);
}

/** The position in a picture file. */
export async function readPictureFile(bytes: Uint8Array): Promise<PictureReading> {
  return readPicture(await decodePicture(bytes));
}
