// Usage: node scripts/build/bytecode.cjs BUNDLE CACHE [ARGUMENT...]
// Runs a bundle as if on a terminal, up to its first frame, and saves the bytecode of the functions that ran.
// Bytecode for all of them would take several times as long to load.
const { readFileSync, writeFileSync } = require("node:fs");
const { dirname } = require("node:path");
const { Script } = require("node:vm");

const [filename, cache] = process.argv.splice(2, 2);
const script = new Script(readFileSync(filename, "latin1"), { filename });
const finish = () => {
  writeFileSync(cache, script.createCachedData());
  process.exit();
};
Object.assign(process.stdin, { isTTY: true, setRawMode() {} });
Object.assign(process.stdout, { isTTY: true, write: () => queueMicrotask(finish) });
script.runInThisContext()(require, dirname(filename));
