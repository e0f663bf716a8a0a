#!/usr/bin/env node
// Compiling the program takes longer than drawing its first frame, so the build keeps V8's bytecode beside it
// (scripts/build/cli.js). Under another version of Node there is none, and the program starts from its source.
import { existsSync, readFileSync } from "node:fs";
import { Script } from "node:vm";
import { isDebugging } from "../node/debug.js";

const filename = `${__dirname}/program.cjs`;

function runFromBytecode(): void {
  const cache = `${__dirname}/program.${process.version}-${process.platform}-${process.arch}.cache`;
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  // The build writes the bundle in ASCII, which is quicker to read than UTF-8.
  const source = readFileSync(filename, "latin1");
  new Script(source, { filename, cachedData }).runInThisContext()(require, __dirname);
}

/** Node applies a source map only to a file that it has loaded as a module. */
function runWithSourceMaps(): void {
  process.setSourceMapsEnabled(true);
  require(filename).runSaper(require, __dirname);
}

if (isDebugging()) runWithSourceMaps();
else runFromBytecode();
