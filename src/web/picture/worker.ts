import { messageOf, type Translations } from "../../base/error.js";
import { inEachLanguage } from "../../i18n/languages.js";
import type { PictureGrid } from "../../picture/grid.js";
import { readGrid, readPicture } from "../../picture/read.js";
import type { PictureReading } from "../../picture/reading.js";
import { undecodable } from "./undecodable.js";

export type Request = { readonly file: Blob } | { readonly grid?: PictureGrid };
export type Reply = { readonly output: ImageBitmap | PictureReading } | { readonly failure: Translations };

/** The largest canvas that Safari allows before iOS 18. */
const MAX_CANVAS_PIXELS = 4096 * 4096;

let pixels: ImageData;

/** Keeps the picture's pixels for reading, and gives the same picture for drawing. A large one is scaled down. */
async function decode(file: Blob): Promise<ImageBitmap> {
  const full = await createImageBitmap(file).catch(async () => {
    throw await undecodable(file);
  });
  const scale = Math.min(Math.sqrt(MAX_CANVAS_PIXELS / (full.width * full.height)), 1);
  const width = Math.max(Math.floor(full.width * scale), 1);
  const height = Math.max(Math.floor(full.height * scale), 1);
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(full, 0, 0, width, height);
  full.close();
  pixels = pen.getImageData(0, 0, width, height);
  return canvas.transferToImageBitmap();
}

self.onmessage = async ({ data: request }: MessageEvent<Request>) => {
  const send = (reply: Reply, transfer: Transferable[] = []) => self.postMessage(reply, { transfer });
  try {
    if ("file" in request) {
      const bitmap = await decode(request.file);
      send({ output: bitmap }, [bitmap]);
    } else send({ output: request.grid ? readGrid(pixels, request.grid) : readPicture(pixels) });
  } catch (error) {
    send({ failure: inEachLanguage((language) => messageOf(error, language)) });
  }
};
