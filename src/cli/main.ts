#!/usr/bin/env node
// Compiling the program takes longer than drawing its first frame, so the build keeps V8's bytecode beside it
// (scripts/build/cli.js). Under another version of Node there is none, and the program starts from its source.
import { existsSync, readFileSync } from "node:fs";
import { Script } from "node:vm";

const filename = `${__dirname}/program.cjs`;
const cache = `${__dirname}/program.${process.version}-${process.platform}-${process.arch}.cache`;
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
// The bundle is one function, and its text is ASCII.
new Script(readFileSync(filename, "latin1"), { filename, cachedData }).runInThisContext()(require, __dirname);
