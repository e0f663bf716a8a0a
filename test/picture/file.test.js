import { crc32, deflateSync } from "node:zlib";
import fc from "fast-check";
import { PNG } from "pngjs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { SaperError } from "../../src/base/error.js";
import { decodePicture, readPictureFile } from "../../src/node/files/picture.js";
import { sample } from "./samples.js";

const png = sample("merged-1020.png");
const jpeg = sample("lip-1036.jpg");

function changed(bytes, change) {
  const copy = Buffer.from(bytes);
  change(copy);
  return copy;
}

function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

describe("picture files", () => {
  it("refuses too many pixels from the header alone", () => {
    const hugePng = changed(png.bytes.subarray(0, 40), (bytes) =>
      bytes.writeUInt32BE(6325, bytes.writeUInt32BE(6325, 16)),
    );
    const frame = jpeg.bytes.indexOf(Buffer.from([0xff, 0xc0]));
    const hugeJpeg = changed(jpeg.bytes, (bytes) =>
      bytes.writeUInt16BE(6325, bytes.writeUInt16BE(6325, frame + 5)),
    );
    for (const bytes of [hugePng, hugeJpeg])
      expect(() => decodePicture(bytes)).toThrow(/6325x6325, which is over 40 million/);
  });

  it("does not decode a strip that is too narrow for a board", () => {
    const strip = changed(png.bytes.subarray(0, 40), (bytes) =>
      bytes.writeUInt32BE(40_000_000, bytes.writeUInt32BE(1, 16)),
    );
    expect(() => readPictureFile(strip)).toThrow(/no board/);
  });

  it("refuses a file over 32 MiB", () => {
    expect(() => decodePicture(Buffer.concat([png.bytes], 32 * 2 ** 20 + 1))).toThrow(/over 32 MiB/);
  });

  it("calls a file that is cut short damaged", () => {
    for (const { bytes } of [png, jpeg]) {
      for (const length of [9, 30, bytes.length >> 1])
        expect(() => decodePicture(bytes.subarray(0, length))).toThrow(/damaged/);
    }
  });

  it("does not call a file damaged when memory runs out", () => {
    const read = vi.spyOn(PNG.sync, "read").mockImplementation(() => new ArrayBuffer(2 ** 52));
    onTestFinished(() => read.mockRestore());
    expect(() => decodePicture(png.bytes)).toThrow(/not enough memory/);
  });

  it("passes over bytes after the end of the picture", () => {
    for (const { bytes } of [png, jpeg]) {
      const longer = decodePicture(Buffer.concat([bytes, png.bytes.subarray(8), Buffer.from("SEFT")]));
      expect(Buffer.compare(longer.data, decodePicture(bytes).data)).toBe(0);
    }
  });

  it("unpacks no more of an interlaced PNG than its size can hold", () => {
    const interlaced = (data) => {
      const header = Buffer.from([0, 0, 0, 1, 0, 0, 0, 1, 8, 0, 0, 0, 1]);
      const chunks = [
        chunk("IHDR", header),
        chunk("IDAT", deflateSync(data)),
        chunk("IEND", Buffer.alloc(0)),
      ];
      return Buffer.concat([png.bytes.subarray(0, 8), ...chunks]);
    };
    expect([...decodePicture(interlaced(Buffer.from([0, 7]))).data]).toEqual([7, 7, 7, 255]);
    const read = vi.spyOn(PNG.sync, "read");
    onTestFinished(() => read.mockRestore());
    expect(() => decodePicture(interlaced(Buffer.alloc(1000)))).toThrow(/damaged/);
    expect(read).not.toHaveBeenCalled();
  });

  it("sees what is transparent on white", () => {
    const clear = PNG.sync.write({ width: 2, height: 1, data: Buffer.from([0, 0, 0, 0, 0, 0, 255, 102]) });
    const { data } = decodePicture(clear);
    expect([...data.subarray(0, 3), ...data.subarray(4, 7)]).toEqual([255, 255, 255, 153, 153, 255]);
  });

  it("reads a file with bytes changed, or says what is wrong with it", () => {
    const edits = fc.array(fc.tuple(fc.nat(700), fc.nat(255)), { minLength: 1, maxLength: 3 });
    const property = fc.property(fc.constantFrom(png, jpeg), edits, ({ bytes }, changes) => {
      try {
        const { rows, height } = readPictureFile(
          changed(bytes, (copy) => changes.map(([at, byte]) => copy.writeUInt8(byte, at))),
        );
        return rows.length === height;
      } catch (error) {
        return error instanceof SaperError;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});
