// The full-screen game, driven through a real pseudo-terminal. CPU time is read from /proc, so this needs Linux.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type IPty, spawn } from "@lydell/node-pty";
import { median } from "../src/base/median.js";
import { plainEnvironment, type Row, SAPER } from "./measure.js";

const STARTS = 31;
const IDLE_MS = 5000;
const FRAME_MS = 1000 / 60;
const PATIENCE_MS = 30_000;
/** What shows that a frame has come, and is not just the clock: the key line, a cell's colour, a clue. */
const KEY_LINE = /help/;
const PLAYING = /hint/;
const CELL = /48;5;/;
const CLUE = /\d /;

class Run {
  readonly ended: Promise<unknown>;
  private readonly child: IPty;

  constructor(home: string, args: readonly string[]) {
    this.child = spawn(process.execPath, [...args], {
      cols: 80,
      rows: 24,
      env: plainEnvironment({ SAPER_HOME: home }),
    });
    this.ended = new Promise((resolve) => this.child.onExit(resolve));
  }

  /** Types some keys, and gives the output from then until it holds `sign`. */
  ask(keys: string, sign: RegExp): Promise<string> {
    return new Promise((resolve, reject) => {
      let output = "";
      const listening = this.child.onData((data) => {
        output += data;
        if (!sign.test(output)) return;
        listening.dispose();
        clearTimeout(timer);
        resolve(output);
      });
      const timer = setTimeout(() => {
        this.child.kill("SIGKILL");
        reject(new Error(`the game never drew ${sign}`));
      }, PATIENCE_MS);
      if (keys) this.child.write(keys);
    });
  }

  get cpuMs(): number {
    const tasks = `/proc/${this.child.pid}/task`;
    const nanoseconds = readdirSync(tasks).map((task) =>
      Number.parseInt(readFileSync(`${tasks}/${task}/schedstat`, "utf8"), 10),
    );
    return nanoseconds.reduce((sum, each) => sum + each) / 1e6;
  }

  async stop(): Promise<void> {
    this.child.kill("SIGKILL");
    await this.ended;
  }
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

async function firstFrames(home: string): Promise<Row[]> {
  const commands = [
    "",
    "play --level hard",
    "play --level hard --mode classic --seed 1",
    "play --size 20x10 --mines 30",
  ];
  const bare: number[] = [];
  const times = commands.map((): number[] => []);
  for (let round = 0; round < STARTS; round++) {
    bare.push(await timed(() => new Run(home, ["-e", "0"]).ended));
    for (const [at, command] of commands.entries()) {
      const started = performance.now();
      const game = new Run(home, [SAPER, ...command.split(" ").filter(Boolean)]);
      await game.ask("", KEY_LINE);
      times[at].push(performance.now() - started);
      await game.stop();
    }
  }
  return commands.map((command, at) => {
    const ratio = median(times[at]) / median(bare);
    return {
      work: `First frame of \`${`saper ${command}`.trim()}\``,
      ours: `${median(times[at]).toFixed(1)} ms`,
      baseline: `${median(bare).toFixed(1)} ms (node -e 0)`,
      ratio: `${ratio.toFixed(2)}x`,
      target: "at most 2x",
      met: ratio <= 2,
    };
  });
}

async function cursorAndIdle(home: string): Promise<Row[]> {
  const game = new Run(home, [SAPER, "play", "--level", "hard", "--seed", "bench"]);
  await game.ask("", KEY_LINE);
  const before = await idle(game, "Idle, before the first move");
  await game.ask(" ", PLAYING);

  const sizes: number[] = [];
  for (const key of "llljjhhhhhhkkkkllljj".repeat(3))
    sizes.push(Buffer.byteLength(await game.ask(key, CELL)));
  const during = await idle(game, "Idle after those moves, with the clock running and the game being saved");
  await game.stop();
  const most = Math.max(...sizes);
  const cursor = {
    work: `A cursor move on hard, the largest of ${sizes.length}`,
    ours: `${most} bytes`,
    baseline: "64 bytes",
    ratio: `${(most / 64).toFixed(2)}x`,
    target: "at most 64 bytes",
    met: most <= 64,
  };
  return [cursor, before, during];
}

async function idle(game: Run, work: string): Promise<Row> {
  // Long enough for the solver's thread to start and for the first save.
  await sleep(1500);
  const before = game.cpuMs;
  const wallMs = await timed(() => sleep(IDLE_MS));
  const used = game.cpuMs - before;
  return {
    work,
    ours: `${used.toFixed(1)} ms of CPU`,
    baseline: `${wallMs.toFixed(0)} ms of one core`,
    ratio: `${((100 * used) / wallMs).toFixed(2)}%`,
    target: "under 1%",
    met: used < wallMs / 100,
  };
}

/** Every other row is half mines, so the rows between are all clues, and no move floods. */
async function hugeBoard(home: string): Promise<Row[]> {
  const path = join(home, "huge.txt");
  writeFileSync(path, `${"*.".repeat(500)}\n${".".repeat(1000)}\n`.repeat(500));
  const game = new Run(home, [SAPER, "play", "--board", path]);
  await game.ask("", KEY_LINE);
  await game.ask(" ", PLAYING);
  const times: number[] = [];
  // Moving right soon scrolls the board at every step.
  for (const key of "l ".repeat(200)) {
    await sleep(10);
    times.push(await timed(() => game.ask(key, key === " " ? CLUE : CELL)));
  }
  await game.stop();
  const slow = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)];
  return [
    {
      work: "A move on 1000x1000, from key to frame (99th percentile)",
      ours: `${slow.toFixed(1)} ms (median ${median(times).toFixed(1)})`,
      baseline: `${FRAME_MS.toFixed(1)} ms (a 60 Hz frame)`,
      ratio: `${(slow / FRAME_MS).toFixed(2)}x`,
      target: "at most 1x",
      met: slow <= FRAME_MS,
    },
  ];
}

export async function run(): Promise<Row[]> {
  const home = mkdtempSync(join(tmpdir(), "saper-bench-"));
  try {
    return [...(await firstFrames(home)), ...(await cursorAndIdle(home)), ...(await hugeBoard(home))];
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
