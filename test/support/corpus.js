import { join, resolve } from "node:path";
import { describe, it } from "vitest";

/** Tests on other people's files, which live in the folder that SAPER_CORPUS names. */
export function describeCorpus(title, folder, defineTests) {
  const corpus = process.env.SAPER_CORPUS;
  if (corpus) return describe(title, () => defineTests(join(resolve(corpus), folder)));
  console.warn(`Skipped "${title}": SAPER_CORPUS does not name a folder of real files.`);
  return it.skip(title, () => {});
}
