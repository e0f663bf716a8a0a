// Usage: node scripts/build/rehearse.cjs BUNDLE CACHE [ARGUMENT...]
// Runs a bundle as if on a terminal, then saves the bytecode of just the functions that ran.
// Bytecode for all of them would take twice as long to load.
const { readFileSync, writeFileSync } = require("node:fs");
const { dirname } = require("node:path");
const { Script } = require("node:vm");

const [filename, cache] = process.argv.splice(2, 2);
const script = new Script(readFileSync(filename, "latin1"), { filename });
Object.assign(process.stdin, { isTTY: true, setRawMode() {} });
Object.assign(process.stdout, { isTTY: true });
process.on("exit", () => writeFileSync(cache, script.createCachedData()));
script.runInThisContext()(require, dirname(filename));
