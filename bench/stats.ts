import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "../src/base/median.js";
import { LEVEL_NAMES, LEVELS } from "../src/board/levels.js";
import type { GameSummary } from "../src/history/record.js";
import { newGameId } from "../src/history/storage/id.js";
import { openFileStore } from "../src/node/storage/file-store.js";
import type { Findings } from "../src/review/verdict.js";
import { plainEnvironment, processCost, type Row, SAPER } from "./measure.js";

const GAMES = 10_000;
const RUNS = 15;
const MOST_TIMES = 12;

export async function run(): Promise<Row[]> {
  const home = mkdtempSync(join(tmpdir(), "saper-bench-"));
  try {
    await fillHistory(home);
    const env = plainEnvironment({ SAPER_HOME: home });
    // The two take turns, so that whatever else the machine is doing slows both alike.
    const pairs = Array.from({ length: RUNS }, () =>
      [
        [SAPER, "stats"],
        ["-e", "0"],
      ].map((args) => processCost([process.execPath, ...args], env).wallMs),
    );
    const [ours, node] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
    const row = {
      work: "saper stats, with its advice, on 10,000 reviewed wins",
      ours: `${ours.toFixed(0)} ms`,
      baseline: `node -e 0: ${node.toFixed(0)} ms`,
      ratio: `${(ours / node).toFixed(1)} times as long`,
      target: `at most ${MOST_TIMES} times`,
      met: ours <= MOST_TIMES * node,
    };
    return [row];
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

/** Wins at every level, each with the patterns and the misses of a real hard game. `stats` reads no replays. */
async function fillHistory(home: string): Promise<void> {
  const games = Array.from(
    { length: GAMES },
    (_, index): GameSummary => ({
      id: newGameId(),
      startedAt: Date.UTC(2020, 0) + index * 12_345_678,
      ...LEVELS[LEVEL_NAMES[index % LEVEL_NAMES.length]],
      mode: "classic",
      result: "won",
      timeMs: 50_000 + ((index * 7919) % 40_003),
      bbbv: 120 + (index % 90),
      unranked: [],
    }),
  );
  const findingsOf = ({ bbbv, timeMs }: GameSummary): Findings => ({
    missed: ["reduction", "satisfied"],
    clicks: 200 + (timeMs % 70),
    solvedBbbv: bbbv,
    flags: 40,
    patternTimes: {
      reduction: [6, timeMs % 3000],
      "1-1": [1, timeMs % 300],
      "1-2-1": [1, timeMs % 170],
      overlap: [1, 150],
    },
    timeParts: [116, timeMs - 44_400, 57, 26_000, 8, 8000, 9, 5400, 4, 2600, 23, 2400, 0, 0],
    habits: [23, 2400, 2, timeMs % 2000, 6, -1000],
  });
  const store = openFileStore(home);
  await store.add(games.map((summary) => ({ summary })));
  await store.annotate(new Map(games.map((game) => [game.id, findingsOf(game)])));
}
