import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build as bundle } from "esbuild";

/** Between them, these reach every package that is bundled into the command or the site. */
const ENTRIES = ["src/cli/run.ts", "src/node/server/open-browser.ts", "src/web/main.tsx"];

/** The licences of the bundled packages, which ask to go wherever their code goes. */
export async function thirdPartyNotices(root) {
  const { metafile } = await bundle({
    absWorkingDir: root,
    entryPoints: ENTRIES,
    outdir: ".cache",
    bundle: true,
    write: false,
    metafile: true,
    platform: "node",
    format: "esm",
    external: ["*.css"],
    logLevel: "error",
  });
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const notices = [...new Set(folders)].sort().map((folder) => {
    const read = (name) => readFileSync(join(root, folder, name), "utf8");
    const { name, license, author } = JSON.parse(read("package.json"));
    const file = readdirSync(join(root, folder)).find((entry) => /^licen[cs]e/i.test(entry));
    return `== ${name} (${license})\n\n${file ? read(file).trim() : `Copyright ${author?.name ?? author}`}\n`;
  });
  return `Saper's bundles hold code from these packages.\n\n${notices.join("\n")}`;
}
