// Usage: node scripts/run.js bench/compare.ts [REVISION] [--level hard] [--mode classic] [--games N] [--seed TEXT]
// Plays the same boards with the working tree's bestMove and with a commit's, by default HEAD's.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { buildSync } from "esbuild";
import { LEVELS, levelNamed } from "../src/board/levels.js";
import { bestMove } from "../src/solver/guess/best-move.js";
import { type Policy, Rollouts } from "./guessing/rollout.js";

const REPORT_EVERY = 1000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    level: { type: "string", default: "hard" },
    mode: { type: "string", default: "classic" },
    games: { type: "string", default: "20000" },
    seed: { type: "string", default: "compare" },
  },
});
const { mode, seed } = values;
const level = levelNamed(values.level);
const games = Number(values.games);
if (!level || (mode !== "classic" && mode !== "modern") || !(games > 0)) {
  throw new Error("give a level, a mode of classic or modern, and a number of games");
}
const [revision = "HEAD"] = positionals;
const policies = [bestMove, await policyAt(revision)];

const credits: number[][] = [];
for (let game = 1; game <= games; game++) {
  const [ours, theirs] = policies.map((policy) => {
    const rollouts = new Rollouts(policy, `${seed}/${game}`);
    return rollouts.playOn(rollouts.begin(LEVELS[level], mode));
  });
  credits.push([ours, theirs, ours - theirs]);
  if (game % REPORT_EVERY > 0 && game < games) continue;
  const [here, there, gain] = [0, 1, 2].map((i) => percent(credits.map((each) => each[i])));
  console.log(`${game} games: working tree ${here}, ${revision} ${there}, gain ${gain}`);
}

/** The mean and its standard error. */
function percent(samples: readonly number[]): string {
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const error = Math.sqrt(samples.reduce((sum, sample) => sum + (sample - mean) ** 2, 0)) / samples.length;
  return `${(100 * mean).toFixed(3)} ± ${(100 * error).toFixed(3)}`;
}

async function policyAt(name: string): Promise<Policy> {
  const git = (...args: string[]) => execFileSync("git", args, { maxBuffer: 2 ** 28 });
  const commit = git("rev-parse", "--verify", `${name}^{commit}`).toString().trim();
  const folder = resolve(".cache/compare", commit);
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-x", "-C", folder], { input: git("archive", commit, "src") });
  const outfile = `${folder}/policy.mjs`;
  const entry = git("grep", "-l", "^export function bestMove", commit, "--", "src").toString().trim();
  buildSync({ entryPoints: [`${folder}/${entry.split(":")[1]}`], outfile, bundle: true, format: "esm" });
  return (await import(pathToFileURL(outfile).href)).bestMove;
}
