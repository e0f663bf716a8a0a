// Compiling a bundle takes longer than drawing the first frame, so the build keeps V8's bytecode beside it.
// scripts/build/cli.js writes what this reads.
import { existsSync, readFileSync } from "node:fs";
import { Script } from "node:vm";

/** Runs a bundle: from its bytecode if this version of Node made it, and otherwise from its source. */
export function runBundle(folder: string, name: string, load: NodeJS.Require): void {
  const filename = `${folder}/${name}.cjs`;
  const cache = `${folder}/${name}.${process.version}-${process.platform}-${process.arch}.cache`;
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  // A bundle is one function, and its text is ASCII.
  new Script(readFileSync(filename, "latin1"), { filename, cachedData }).runInThisContext()(load, folder);
}
