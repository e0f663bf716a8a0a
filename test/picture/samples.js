import { readFileSync } from "node:fs";
import { join } from "node:path";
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
