import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LEVEL_NAMES, LEVELS } from "../src/board/levels.js";
import { MODES } from "../src/board/modes.js";
import { newGameId } from "../src/history/id.js";
import type { GameSummary } from "../src/history/record.js";
import { openFileStore } from "../src/node/storage/file-store.js";
import type { Findings } from "../src/review/verdict.js";
import { median, plainEnvironment, processCost, type Row, SAPER } from "./measure.js";

const GAMES = 100_000;
const RUNS = 15;

export async function run(): Promise<Row[]> {
  const home = mkdtempSync(join(tmpdir(), "saper-bench-"));
  try {
    await fillHistory(home);
    return [besideNode(home, "history", 6), besideNode(home, "stats")];
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

/**
 * Every level and mode. Three games in four are wins, one in seven had a hint, and each loss has findings.
 * Neither command reads replays, so there are none.
 */
async function fillHistory(home: string): Promise<void> {
  const games = Array.from(
    { length: GAMES },
    (_, index): GameSummary => ({
      id: newGameId(),
      startedAt: Date.UTC(2020, 0) + index * 1_234_567,
      ...LEVELS[LEVEL_NAMES[index % LEVEL_NAMES.length]],
      mode: MODES[index % MODES.length],
      result: (index >> 2) % 4 === 0 ? "lost" : "won",
      timeMs: 5000 + ((index * 7919) % 200_003),
      bbbv: 10 + (index % 190),
      unranked: index % 7 === 0 ? ["hint"] : [],
    }),
  );
  const findings: Findings = { lossCause: "needless-guess", missed: ["1-2-1"] };
  const store = openFileStore(home);
  await store.add(games.map((summary) => ({ summary })));
  await store.annotate(
    new Map(games.filter(({ result }) => result === "lost").map(({ id }) => [id, findings])),
  );
}

/** The two take turns, so that whatever else the machine is doing slows both alike. */
function besideNode(home: string, command: string, mostTimes?: number): Row {
  const env = plainEnvironment({ SAPER_HOME: home });
  const pairs = Array.from({ length: RUNS }, () => ({
    ours: processCost([process.execPath, SAPER, command], env).wallMs,
    node: processCost([process.execPath, "-e", "0"], env).wallMs,
  }));
  const ours = median(pairs.map((pair) => pair.ours));
  const node = median(pairs.map((pair) => pair.node));
  return {
    work: `saper ${command}, 100,000 games`,
    ours: `${ours.toFixed(0)} ms`,
    baseline: `node -e 0: ${node.toFixed(0)} ms`,
    ratio: `${(ours / node).toFixed(1)} times as long`,
    target: mostTimes ? `at most ${mostTimes} times` : "under a second",
    met: mostTimes ? ours <= mostTimes * node : ours < 1000,
  };
}
