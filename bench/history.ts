import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { median } from "../src/base/median.js";
import { LEVEL_NAMES, LEVELS } from "../src/board/levels.js";
import { MODES } from "../src/board/modes.js";
import type { GameSummary } from "../src/history/record.js";
import { FINDINGS, REPLAYS } from "../src/history/storage/collections.js";
import { newGameId } from "../src/history/storage/id.js";
import { openFileStore } from "../src/node/storage/file-store.js";
import type { Findings } from "../src/review/verdict.js";
import { plainEnvironment, processCost, type Row, SAPER } from "./measure.js";

const GAMES = 100_000;
const RUNS = 5;

export async function run(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), "saper-bench-"));
  const [none, few, many] = ["none", "few", "many"].map((name) => join(folder, name));
  try {
    await fillHistory(few, GAMES / 10);
    await fillHistory(many, GAMES);
    const peakOf = (home: string, ...args: string[]) =>
      processCost([process.execPath, SAPER, "history", ...args], plainEnvironment({ SAPER_HOME: home }))
        .peakMb;
    // What a list of one game takes over an empty history's is what it takes to hold the summaries.
    const summariesMb = [few, many].map((home) => peakOf(home, "--all", "--limit", "1") - peakOf(none));
    const growth = (work: string, peaks: number[]) =>
      memoryRow(
        work,
        peaks.map((peak, at) => peak - summariesMb[at]),
      );
    const served = [await servedExport(few), await servedExport(many)];
    return [
      besideNode(many, "history", 12),
      besideNode(many, "stats"),
      ...["--csv", "--json"].map((flag) =>
        growth(
          `saper history --all ${flag}`,
          [few, many].map((home) => peakOf(home, "--all", flag)),
        ),
      ),
      growth(
        "the page's export from saper web",
        served.map(({ peakMb }) => peakMb),
      ),
      waitingRow(served[1]),
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Every level and mode. Three games in four are wins, and one in seven had a hint. Each has findings and 50 moves. */
async function fillHistory(home: string, count: number): Promise<void> {
  const games = Array.from(
    { length: count },
    (_, index): GameSummary => ({
      id: newGameId(),
      startedAt: Date.UTC(2020, 0) + index * 1_234_567,
      ...LEVELS[LEVEL_NAMES[index % LEVEL_NAMES.length]],
      mode: MODES[index % MODES.length],
      origin: "dealt",
      result: (index >> 2) % 4 === 0 ? "lost" : "won",
      timeMs: 5000 + ((index * 7919) % 200_003),
      bbbv: 10 + (index % 190),
      unranked: index % 7 === 0 ? ["hint"] : [],
    }),
  );
  const won: Findings = { missed: [], clicks: 50, solvedBbbv: 10, flags: 0 };
  const lost: Findings = { ...won, lossCause: "needless-guess", missed: ["1-2-1"] };
  const moves = Buffer.alloc(100, 9).toString("base64");
  const layoutOf = ({ width, height }: GameSummary) =>
    Buffer.alloc(Math.ceil((width * height) / 8)).toString("base64");
  const store = openFileStore(home);
  await store.add(games.map((summary) => ({ summary })));
  await store.put(
    REPLAYS,
    games.map((game) => [game.id, { layout: layoutOf(game), moves }]),
  );
  await store.put(
    FINDINGS,
    games.map(({ id, result }) => [id, result === "won" ? won : lost]),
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

function memoryRow(work: string, [fewMb, manyMb]: number[]): Row {
  return {
    work: `${work}: peak memory beyond the summaries, 100,000 games`,
    ours: `${manyMb.toFixed(0)} MB`,
    baseline: `10,000 games: ${fewMb.toFixed(0)} MB`,
    ratio: `${(manyMb / fewMb).toFixed(2)} times as much`,
    target: "at most 2 times",
    met: manyMb <= 2 * fewMb,
  };
}

interface ServedExport {
  readonly peakMb: number;
  readonly totalMs: number;
  readonly longestWaitMs: number;
}

function waitingRow({ totalMs, longestWaitMs }: ServedExport): Row {
  return {
    work: "the longest wait for another request during that export",
    ours: `${longestWaitMs.toFixed(0)} ms`,
    baseline: `the export: ${totalMs.toFixed(0)} ms`,
    ratio: `${((100 * longestWaitMs) / totalMs).toFixed(1)}% of it`,
    target: "under 250 ms",
    met: longestWaitMs < 250,
  };
}

/** Downloads the export, and asks for the page again and again meanwhile. Linux alone tells the peak. */
async function servedExport(home: string): Promise<ServedExport> {
  const env = plainEnvironment({ SAPER_HOME: home });
  const server = spawn(process.execPath, [SAPER, "web", "--port", "0", "--no-open"], { env });
  try {
    const [address] = await once(createInterface(server.stdout), "line");
    const timed = async (path: string) => {
      const started = performance.now();
      await (await fetch(address + path)).body?.pipeTo(new WritableStream());
      return performance.now() - started;
    };
    await timed("");
    const exporting = timed("api/export.jsonl");
    const pause = () => new Promise<undefined>((resolve) => setTimeout(resolve, 20, undefined));
    let longestWaitMs = 0;
    while (!(await Promise.race([exporting, pause()])))
      longestWaitMs = Math.max(longestWaitMs, await timed(""));
    const peakKb = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))?.[1]);
    return { peakMb: (peakKb * 1024) / 1e6, totalMs: await exporting, longestWaitMs };
  } finally {
    server.kill();
  }
}
