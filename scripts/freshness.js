// Installs and builds whatever is missing or stale, and says nothing when all is well.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Each part of dist/: the file that shows it was built, and the module that builds it. */
const PARTS = {
  cli: { product: "dist/saper.cjs", builder: "./build/cli.js" },
  lib: { product: "dist/lib/index.js", builder: "./build/lib.js" },
  web: { product: "dist/web/index.html", builder: "./build/web.js" },
};

/** An npm that runs this script hands its own flags down, and may be installing elsewhere. */
const HERE = "--global=false --location=project --dry-run=false";

const readJson = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));

function isInstalled() {
  const { packages } = readJson("package-lock.json");
  const { dependencies, devDependencies } = packages[""];
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const folder = `node_modules/${name}`;
    const manifest = `${folder}/package.json`;
    return existsSync(join(root, manifest)) && readJson(manifest).version === packages[folder].version;
  });
}

export function installIfStale() {
  if (isInstalled()) return;
  if (process.stderr.isTTY) process.stderr.write("Installing what Saper needs; this happens once.\n");
  // Through a shell, because npm is a .cmd file on Windows.
  const npm = spawnSync(
    `npm ci ${HERE} --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error`,
    {
      cwd: root,
      shell: true,
      encoding: "utf8",
      stdio: ["ignore", "pipe", "pipe"],
    },
  );
  if (npm.status === 0) return;
  process.stderr.write(`${npm.stdout}${npm.stderr}saper: "npm ci" failed, for the reason above.\n`);
  process.exit(1);
}

function fingerprintSources() {
  const inFolder = (folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name));
  const configs = readdirSync(root).filter((name) => name.endsWith(".json"));
  const hash = createHash("sha1");
  for (const path of [...configs, ...inFolder("src"), ...inFolder("scripts/build")].sort()) {
    const { size, mtimeMs } = statSync(join(root, path));
    hash.update(`${path} ${size} ${mtimeMs}\n`);
  }
  return hash.digest("hex");
}

export async function buildIfStale(parts = Object.keys(PARTS)) {
  const fingerprint = fingerprintSources();
  mkdirSync(join(root, ".cache"), { recursive: true });
  for (const part of parts) {
    const { product, builder } = PARTS[part];
    const stamp = join(root, ".cache", `${part}.built`);
    const isFresh = existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint;
    if (isFresh && existsSync(join(root, product))) continue;
    await (await import(builder)).build(root);
    writeFileSync(stamp, fingerprint);
  }
}
