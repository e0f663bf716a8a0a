import { SLACK } from "./kernel.js";

/** Bytes that grow at the end. The room is used again, so that a long input leaves no garbage behind. */
export class ByteBuffer {
  bytes = new Uint8Array(SLACK);
  view = new DataView(this.bytes.buffer);
  length = 0;

  /** The bytes so far, without the spare room. It is a view of them, and no copy. */
  get contents(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }

  /** Makes room for `count` more bytes, and the kernel's slack after them. */
  reserve(count: number): void {
    const needed = this.length + count + SLACK;
    if (needed <= this.bytes.length) return;
    const larger = new Uint8Array(2 * needed);
    larger.set(this.contents);
    this.bytes = larger;
    this.view = new DataView(larger.buffer);
  }

  append(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.bytes.set(bytes, this.length);
    this.length += bytes.length;
  }

  appendAscii(text: string): void {
    this.reserve(text.length);
    for (let at = 0; at < text.length; at++) this.bytes[this.length++] = text.charCodeAt(at);
  }

  /** Makes no string, as a million of those would swell the heap. */
  appendNumber(value: number): void {
    if (value >= 10) this.appendNumber(Math.floor(value / 10));
    this.reserve(1);
    this.bytes[this.length++] = 0x30 + (value % 10);
  }

  dropFirst(count: number): void {
    if (count > 0) this.bytes.copyWithin(0, count, this.length);
    this.length -= count;
  }
}
