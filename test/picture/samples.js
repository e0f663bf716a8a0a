import { readFileSync } from "node:fs";
import { join } from "node:path";
import { decodePicture } from "../../src/node/files/picture.js";
import { readPicture } from "../../src/picture/read.js";
import { ROOT } from "../support/cli.js";

/** Made by scripts/sample-pictures.js: the number in a file's name is its seed. */
const FIXTURES = join(ROOT, "test/fixtures/pictures");

/** A folder's pictures, each with its `rows`, `path` and `bytes`. */
export function samplesIn(folder = FIXTURES) {
  const lines = readFileSync(join(folder, "expected.jsonl"), "utf8").trim().split("\n");
  return lines.map((line) => {
    const sample = JSON.parse(line);
    const path = join(folder, sample.file);
    return { ...sample, path, bytes: readFileSync(path) };
  });
}

export function sample(name) {
  return samplesIn().find(({ file }) => file === name);
}

const alreadyOpened = new Map();

/** A sample's pixels and true `rows`, and what is read in them. Reading is slow, so the tests share the result. */
export async function opened(name) {
  if (!alreadyOpened.has(name)) {
    const { bytes, rows } = sample(name);
    const pixels = await decodePicture(bytes);
    const reading = readPicture(pixels);
    alreadyOpened.set(name, { pixels, rows, reading, grid: reading.grid });
  }
  return alreadyOpened.get(name);
}
