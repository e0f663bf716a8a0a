// Installs the package outside the checkout by each route, and uses what was installed as a user would.
// It installs what is committed.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./freshness.js";

const scratch = mkdtempSync(join(tmpdir(), "saper-install-"));
const env = { ...process.env, SAPER_HOME: join(scratch, "home"), LC_ALL: "C" };
const run = (cwd, command, args, input = "") =>
  execFileSync(command, args, { cwd, env, input, encoding: "utf8" });

const QUIETLY = ["--no-audit", "--no-fund", "--loglevel=error"];

const PROGRAM = `
import { type Cell, fill, Game, generate, review, solve } from "saper";
const board = generate({ level: "normal", seed: "installed" });
const game = new Game({ board: board.code });
for (let safe: readonly Cell[] = [board.start]; game.status === "playing"; safe = solve(game).safe) {
  for (const cell of safe) game.open(cell);
}
// @ts-expect-error: the types are real, so a wrong level does not compile
export const wrong = () => generate({ level: "impossible" });
export const results: string[] = [fill("*."), review(game).result];
`;

async function servesThePage(saper) {
  const server = spawn(saper, ["web", "--port", "0", "--no-open"], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const [said] = await once(server.stdout, "data", { signal: AbortSignal.timeout(30_000) });
    const response = await fetch(/http:\/\/127\.0\.0\.1:\d+/.exec(said)[0]);
    assert.match(await response.text(), /<title>Saper/);
  } finally {
    server.kill();
  }
}

function readsPicture(saper) {
  const picture = join(root, "test/fixtures/pictures/bevel-1011.png");
  assert.equal(JSON.parse(run(scratch, saper, ["solve", picture, "--json"])).rows[0], "####1___");
}

async function checkRoute(name, source) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module", "private": true }');
  run(project, "npm", ["install", source, ...QUIETLY]);
  // Only an install script can call a compiler.
  const { packages } = JSON.parse(readFileSync(join(project, "package-lock.json"), "utf8"));
  const withScripts = Object.keys(packages).filter((path) => packages[path].hasInstallScript);
  assert.deepEqual(withScripts, [], "something may need a compiler");

  const saper = join(project, "node_modules/.bin/saper");
  assert.equal(run(project, saper, ["fill"], "*.\n..\n"), "*1\n11\n");
  assert.match(run(project, saper, ["play", "--size", "9x9", "--mines", "0"], "5 5\n"), /You win!/);
  assert.equal(JSON.parse(run(project, saper, ["history", "--json"])).at(-1).result, "won");
  assert.equal(
    JSON.parse(run(project, saper, ["autoplay", "--games", "200", "--jobs", "2", "--json"])).wins,
    200,
  );
  readsPicture(saper);
  await servesThePage(saper);

  writeFileSync(join(project, "program.ts"), PROGRAM);
  run(project, join(root, "node_modules/.bin/tsc"), ["--strict", "--module", "nodenext", "program.ts"]);
  // The library must work without sharp, since it never loads it.
  rmSync(join(project, "node_modules/sharp"), { recursive: true });
  const { results } = await import(pathToFileURL(join(project, "program.js")).href);
  assert.deepEqual(results, ["*1\n", "won"]);
  console.log(`Installed from ${name}: the command, the page and the library work.`);
}

function checkGlobalRoute(source) {
  const prefix = join(scratch, "global");
  run(scratch, "npm", ["install", "--global", "--prefix", prefix, source, ...QUIETLY]);
  assert.equal(run(scratch, join(prefix, "bin/saper"), ["fill"], "*.\n"), "*1\n");
  readsPicture(join(prefix, "bin/saper"));
  console.log("Installed globally from git: the command works.");
}

try {
  const gitUrl = `git+${pathToFileURL(root).href.replace(/\/$/, "")}`;
  const bareClone = join(scratch, "clone");
  run(root, "git", ["clone", "--quiet", ".", bareClone]);
  const tarball = join(bareClone, run(bareClone, "npm", ["pack", "--silent"]).trim());
  run(root, join(root, "node_modules/.bin/publint"), ["run", tarball, "--strict"]);
  await checkRoute("tarball", tarball);
  await checkRoute("git", gitUrl);
  checkGlobalRoute(gitUrl);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
