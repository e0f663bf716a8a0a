import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { build as bundle } from "esbuild";
import { build as buildSite } from "vite";
import { thirdPartyNotices } from "./notices.js";

/** The static site, in dist/web, and what `saper web` needs to open it in a browser. */
export async function build(root) {
  const site = join(root, "dist/web");
  // On a busy machine, its report on slow plugins would greet a player.
  const rolldownOptions = { checks: { pluginTimings: false } };
  await buildSite({
    configFile: false,
    root: join(root, "src/web"),
    base: "./",
    logLevel: "warn",
    worker: { format: "es", rolldownOptions },
    build: {
      outDir: site,
      emptyOutDir: true,
      modulePreload: false,
      sourcemap: true,
      reportCompressedSize: false,
      rolldownOptions,
    },
  });

  const shared = { absWorkingDir: root, bundle: true, minify: true, logLevel: "warning" };
  await bundle({
    ...shared,
    entryPoints: ["src/web/offline/service-worker.ts"],
    outdir: site,
    define: { SITE: JSON.stringify(describeSite(site)) },
  });
  await bundle({
    ...shared,
    entryPoints: ["src/node/server/open-browser.ts"],
    outfile: "dist/open-browser.cjs",
    platform: "node",
    // `open` asks where its own file is, in a way that only an ES module can.
    define: { "import.meta.url": "fileUrl" },
    banner: { js: 'const fileUrl = require("node:url").pathToFileURL(__filename).href;' },
  });
  // In the site, because it is the one part that is copied elsewhere without the rest.
  writeFileSync(join(site, "third-party-licences.txt"), await thirdPartyNotices(root));
}

/** The files for the service worker to keep, and a version that changes when any of them does. */
function describeSite(site) {
  const paths = readdirSync(site, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith(".map"))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  const hash = createHash("sha1");
  for (const path of paths) hash.update(readFileSync(path));
  const files = paths.map((path) => relative(site, path).replaceAll(sep, "/"));
  // The page has a rule of its own, and only chats ask for the preview.
  const kept = files.filter((file) => file !== "index.html" && file !== "preview.png");
  return { version: hash.digest("hex").slice(0, 12), files: kept };
}
