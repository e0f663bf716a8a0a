import { messageOf, type Translations } from "../../base/error.js";
import { inEachLanguage } from "../../i18n/languages.js";
import { checkFileSize, checkPicture, pictureError } from "../../picture/file.js";
import type { PictureGrid } from "../../picture/grid.js";
import { readGrid, readPicture } from "../../picture/read.js";
import type { PictureReading } from "../../picture/reading.js";

export type Request = { readonly file: Blob } | { readonly grid?: PictureGrid };
export type Reply = { readonly output: ImageBitmap | PictureReading } | { readonly failure: Translations };

let pixels: ImageData;

async function decode(file: Blob): Promise<ImageBitmap> {
  checkFileSize(file.size);
  checkPicture(new Uint8Array(await file.arrayBuffer()));
  const bitmap = await createImageBitmap(file).catch(() => {
    throw pictureError("bad-input", (say) => say.damaged);
  });
  const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, bitmap.width, bitmap.height);
  pen.drawImage(bitmap, 0, 0);
  pixels = pen.getImageData(0, 0, bitmap.width, bitmap.height);
  return bitmap;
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
