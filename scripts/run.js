// Usage: node scripts/run.js FILE.ts [ARGUMENT...]
// Runs a TypeScript tool or benchmark, bundled as the product is, since Node 20 cannot read TypeScript.
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildIfStale, installIfStale, root } from "./freshness.js";

installIfStale();
await buildIfStale(["cli"]);
const [entry] = process.argv.splice(2, 1);
const outfile = join(root, ".cache", `${basename(entry, ".ts")}.mjs`);
const { build } = await import("esbuild");
await build({
  entryPoints: [entry],
  outfile,
  bundle: true,
  platform: "node",
  format: "esm",
  packages: "external",
});
await import(pathToFileURL(outfile).href);
