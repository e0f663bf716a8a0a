import { closeSync, fstatSync, openSync, read, readSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { errorCode, fileError } from "./file-error.js";

const CHUNK_BYTES = 2 ** 18;
const RETRY_MS = 2;

/**
 * A file or standard input, read into one buffer again and again. A Node stream makes a new buffer for each
 * chunk, and tens of megabytes of them pile up between collections.
 */
export class InputFile {
  /** In bytes, if it is known. */
  readonly size: number | undefined;
  bytesRead = 0;

  private readonly name: string;
  private readonly descriptor: number;
  private readonly buffer = new Uint8Array(CHUNK_BYTES);

  constructor(path: string | undefined, name: string) {
    this.name = name;
    try {
      this.descriptor = path === undefined ? 0 : openSync(path, "r");
      const stats = fstatSync(this.descriptor);
      this.size = stats.isFile() ? stats.size : undefined;
    } catch (error) {
      throw fileError("read", name, error);
    }
  }

  /** The next chunk, good until the next call, or undefined at the end. */
  async read(): Promise<Uint8Array | undefined> {
    const length = await this.fillBuffer();
    this.bytesRead += length;
    return length > 0 ? this.buffer.subarray(0, length) : undefined;
  }

  close(): void {
    if (this.descriptor !== 0) closeSync(this.descriptor);
  }

  private async fillBuffer(): Promise<number> {
    const { descriptor, buffer } = this;
    for (;;) {
      try {
        // A blocking read is much faster. But a pipe may block for ever, and Ctrl-C would go unheard
        // meanwhile, so a pipe is read that way only if nobody listens for it.
        if (this.size !== undefined || process.listenerCount("SIGINT") === 0)
          return readSync(descriptor, buffer);
        return (await promisify(read)(descriptor, buffer, 0, buffer.length, null)).bytesRead;
      } catch (error) {
        // Windows ends a pipe with an error, and another program may have made this one non-blocking.
        if (errorCode(error) === "EOF") return 0;
        if (errorCode(error) !== "EAGAIN") throw fileError("read", this.name, error);
        await sleep(RETRY_MS);
      }
    }
  }
}
