import type { PictureSource } from "../../app/analysis/picture-check.js";
import { TranslatedError } from "../../base/error.js";
import { pictureError } from "../../picture/file.js";
import type { PictureGrid } from "../../picture/grid.js";
import type { PictureReading } from "../../picture/reading.js";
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

  async open(): Promise<ImageBitmap> {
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
