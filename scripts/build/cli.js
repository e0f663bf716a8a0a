import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build as bundle } from "esbuild";

/** The command and its threads, as CommonJS: Node starts it sooner than an ES module. */
export async function build(root) {
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  await bundle({
    entryPoints: {
      saper: "src/cli/main.ts",
      worker: "src/node/threads/worker.ts",
      "autoplay-worker": "src/node/threads/autoplay-worker.ts",
    },
    absWorkingDir: root,
    outdir: join(root, "dist"),
    outExtension: { ".js": ".cjs" },
    bundle: true,
    minify: true,
    platform: "node",
    target: "node20",
    format: "cjs",
    define: { SAPER_VERSION: JSON.stringify(version) },
    logLevel: "warning",
  });
}
