import type { PictureSource } from "../../app/analysis/picture-check.js";
import { TranslatedError } from "../../base/error.js";
import type { Size } from "../../board/size.js";
import { checkFileSize, checkPixelCount, pictureError } from "../../picture/file.js";
import type { PictureGrid } from "../../picture/grid.js";
import type { PictureReading } from "../../picture/reading.js";
import { undecodable } from "./undecodable.js";
import type { Reply, Request } from "./worker.js";

/** A picture file, decoded and read in a worker that keeps its pixels. It takes one request at a time. */
export class WorkerPicture implements PictureSource {
  /** For drawing, once it is open. */
  bitmap?: ImageBitmap;
  private readonly file: Blob;
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

  constructor(file: Blob) {
    this.file = file;
  }

  get fileSize(): number {
    return this.file.size;
  }

  async open(): Promise<ImageBitmap> {
    checkFileSize(this.file.size);
    checkPixelCount(await sizeOf(this.file));
    this.bitmap = await this.ask<ImageBitmap>({ file: this.file });
    return this.bitmap;
  }

  read(grid?: PictureGrid): Promise<PictureReading> {
    return this.ask({ grid });
  }

  close(): void {
    this.worker.terminate();
    this.bitmap?.close();
  }

  private ask<Output>(request: Request): Promise<Output> {
    return new Promise((resolve, reject) => {
      this.worker.onmessage = ({ data }: MessageEvent<Reply>) =>
        "output" in data
          ? resolve(data.output as Output)
          : reject(new TranslatedError("bad-input", data.failure));
      this.worker.onerror = () => reject(pictureError("unsupported", (say) => say.readerMissing));
      this.worker.postMessage(request);
    });
  }
}

/** An image element learns its size from the file's header, without decoding what may be far too many pixels. */
async function sizeOf(file: Blob): Promise<Size> {
  const image = new Image();
  const hasLoaded = await new Promise<boolean>((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
    image.src = URL.createObjectURL(file);
  });
  URL.revokeObjectURL(image.src);
  if (!hasLoaded) throw await undecodable(file);
  return { width: image.naturalWidth, height: image.naturalHeight };
}
