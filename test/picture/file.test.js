import { crc32 } from "node:zlib";
import fc from "fast-check";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { SaperError } from "../../src/base/error.js";
import { decodePicture, readPictureFile } from "../../src/node/files/picture.js";
import { pictureFormat } from "../../src/picture/file.js";
import { saper } from "../support/cli.js";
import { sample } from "./samples.js";

const png = sample("merged-1020.png");
const jpeg = sample("lip-1036.jpg");

function changed(bytes, change) {
  const copy = Buffer.from(bytes);
  change(copy);
  return copy;
}

/** The sample PNG, with a header that claims another size. */
function pngClaiming(width, height) {
  return changed(png.bytes, (bytes) => {
    bytes.writeUInt32BE(width, 16);
    bytes.writeUInt32BE(height, 20);
    bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29);
  });
}

describe("picture files", () => {
  it.each([
    ["WebP", (picture) => picture.webp({ quality: 95 })],
    ["GIF", (picture) => picture.gif()],
    ["AVIF", (picture) => picture.avif({ quality: 90, effort: 0 })],
    ["TIFF", (picture) => picture.tiff({ compression: "lzw" })],
    ["PNG", (picture) => picture.toColourspace("rgb16").png({ progressive: true })],
    ["JPEG", (picture) => picture.toColourspace("b-w").jpeg({ quality: 95, progressive: true })],
  ])("reads a %s", async (format, encode) => {
    const { bytes, rows } = sample("bevel-1011.png");
    const encoded = await encode(sharp(bytes)).toBuffer();
    expect(pictureFormat(encoded)).toBe(format);
    expect((await readPictureFile(encoded)).rows).toEqual(rows);
  });

  it.each([
    [3, 180],
    [6, 270],
    [8, 90],
  ])("obeys EXIF orientation %i", async (orientation, storedTurn) => {
    const turned = sharp(jpeg.bytes).rotate(storedTurn).withMetadata({ orientation }).jpeg({ quality: 100 });
    expect((await readPictureFile(await turned.toBuffer())).rows).toEqual(jpeg.rows);
  });

  it.each([
    ["BMP", "BM\x36\x10\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\n{"],
    ["HEIC", "\0\0\0\x18ftypheic\0\0\0\0mif1heic\n{"],
    ["SVG", '<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg">\n{'],
  ])("names a %s in one line", (format, start) => {
    const { stdout, stderr, status } = saper(["solve"], { input: Buffer.from(start, "latin1") });
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toMatch(
      new RegExp(`^saper: standard input: this picture is in the ${format} format.*\n$`),
    );
  });

  it("takes no grid for a picture", () => {
    for (const text of ["BM1\nMB1\nBBB\nMMM\n111\n", "P1 #\n1 1 #\n", "\n\n##\n11\n", "II*\n123\n"])
      expect(pictureFormat(Buffer.from(text))).toBeUndefined();
  });

  it("refuses too many pixels from the header alone", async () => {
    const frame = jpeg.bytes.indexOf(Buffer.from([0xff, 0xc0]));
    const hugeJpeg = changed(jpeg.bytes, (bytes) => {
      bytes.writeUInt16BE(6325, frame + 5);
      bytes.writeUInt16BE(6325, frame + 7);
    });
    for (const bytes of [pngClaiming(6325, 6325), hugeJpeg])
      await expect(decodePicture(bytes)).rejects.toThrow(/6325x6325, which is over 40 million/);
  });

  it("does not decode a strip that is too thin for a board", async () => {
    await expect(decodePicture(pngClaiming(1, 900_000))).rejects.toThrow(/no board/);
  });

  it("refuses a file over 32 MiB", async () => {
    await expect(decodePicture(Buffer.concat([png.bytes], 32 * 2 ** 20 + 1))).rejects.toThrow(/over 32 MiB/);
  });

  it("calls a file that is cut short damaged", async () => {
    for (const { bytes } of [png, jpeg]) {
      for (const length of [9, 30, bytes.length >> 1])
        await expect(decodePicture(bytes.subarray(0, length))).rejects.toThrow(/damaged/);
    }
  });

  it("passes over bytes after the end of the picture", async () => {
    for (const { bytes } of [png, jpeg]) {
      const longer = await decodePicture(Buffer.concat([bytes, png.bytes.subarray(8), Buffer.from("SEFT")]));
      expect(Buffer.compare(longer.data, (await decodePicture(bytes)).data)).toBe(0);
    }
  });

  it("sees what is transparent on white", async () => {
    const background = { r: 0, g: 0, b: 255, alpha: 0.4 };
    const clear = sharp({ create: { width: 20, height: 20, channels: 4, background } }).png();
    const { data } = await decodePicture(await clear.toBuffer());
    expect([...data.subarray(0, 4)]).toEqual([153, 153, 255, 255]);
  });

  it("reads a file with bytes changed, or says what is wrong with it", async () => {
    const edits = fc.array(fc.tuple(fc.nat(700), fc.nat(255)), { minLength: 1, maxLength: 3 });
    const property = fc.asyncProperty(fc.constantFrom(png, jpeg), edits, async ({ bytes }, changes) => {
      try {
        const { rows, height } = await readPictureFile(
          changed(bytes, (copy) => changes.map(([at, byte]) => copy.writeUInt8(byte, at))),
        );
        return rows.length === height;
      } catch (error) {
        return error instanceof SaperError;
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});
