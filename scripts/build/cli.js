import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build as bundle } from "esbuild";

/** Node runs these itself. */
const PROGRAMS = {
  saper: "src/cli/main.ts",
  worker: "src/node/threads/worker.ts",
  "autoplay-worker": "src/node/threads/autoplay-worker.ts",
};

/** The command and its threads, as CommonJS: Node starts it sooner than an ES module. */
export async function build(root) {
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const dist = join(root, "dist");
  const options = {
    absWorkingDir: root,
    outdir: dist,
    outExtension: { ".js": ".cjs" },
    bundle: true,
    // sharp finds its prebuilt binary in node_modules as it runs, so it cannot be bundled.
    external: ["sharp"],
    minify: true,
    // For SAPER_DEBUG. Short lines keep `inAscii` from moving much of the code away from its place in the map.
    sourcemap: true,
    sourcesContent: false,
    lineLimit: 200,
    platform: "node",
    target: "node20",
    format: "cjs",
    define: { SAPER_VERSION: JSON.stringify(version) },
    logLevel: "warning",
  };
  await bundle({ ...options, entryPoints: PROGRAMS });
  // V8 tells stale bytecode only by the length of its source.
  for (const name of readdirSync(dist).filter((file) => file.endsWith(".cache"))) rmSync(join(dist, name));
  await bundle({
    ...options,
    entryPoints: { program: "src/cli/run.ts" },
    // The program is one function. src/cli/main.ts gets it as a script's value or, to debug, as a module's export.
    // Wrapping it at each start instead would copy a megabyte of text.
    banner: { js: "this.runSaper = function (require, __dirname) {" },
    footer: { js: "};" },
  });
  const program = join(dist, "program.cjs");
  writeFileSync(program, inAscii(readFileSync(program, "utf8")));
  keepBytecode(root, program);
}

/** ASCII is quicker to read in, and esbuild leaves regular expressions as they were written. */
function inAscii(code) {
  return code.replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** For src/cli/main.ts. Should this fail, the program only starts more slowly. */
function keepBytecode(root, program) {
  const home = mkdtempSync(join(tmpdir(), "saper-build-"));
  const cache = program.replace(/cjs$/, `${process.version}-${process.platform}-${process.arch}.cache`);
  spawnSync(process.execPath, [join(root, "scripts/build/bytecode.cjs"), program, cache, "play"], {
    env: { SystemRoot: process.env.SystemRoot, SAPER_HOME: home, LANG: "C.UTF-8" },
    timeout: 30_000,
  });
  rmSync(home, { recursive: true, force: true });
}
