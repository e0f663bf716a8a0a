import { execFileSync, spawn } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "../src/base/median.js";
import { type Cost, plainEnvironment, processCost, type Row, SAPER } from "./measure.js";

const SIDE = 10_000;
const ROUNDS = 5;
const MAX_MB = 80;
const FILL = [process.execPath, SAPER, "fill"];

export async function run(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), "saper-bench-"));
  try {
    return measure(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function measure(folder: string): Row[] {
  const [baseline, large, tiny, pipe] = ["baseline", "large", "tiny", "pipe"].map((name) =>
    join(folder, name),
  );
  execFileSync("g++", ["-O2", "-o", baseline, "bench/data/fill-baseline.cpp"]);
  execFileSync("mkfifo", [pipe]);
  writeFileSync(large, fields(1, "", SIDE));
  writeFileSync(tiny, fields(1e6, "3 3\n", 3));
  execFileSync("sh", ["-c", '"$@" < "$0" > "$0.answer"', large, baseline]);
  execFileSync("sh", ["-c", '"$@" "$0" | cmp - "$0.answer"', large, ...FILL]);

  const fromPipe = (copies: number) => {
    spawn("sh", ["-c", 'cat "$@" > "$0"', pipe, ...Array(copies).fill(large)], { stdio: "ignore" });
    return costOn(pipe, FILL);
  };
  // In turns, so that a busy moment weighs on all alike.
  const rounds = Array.from({ length: ROUNDS }, () => [
    costOn(large, [baseline]),
    processCost([...FILL, large]),
    fromPipe(1),
    processCost([...FILL, "--labels", tiny]),
  ]);
  const [cpp, file, piped, small] = rounds[0].map((_, work) => ({
    cpuMs: median(rounds.map((round) => round[work].cpuMs)),
    peakMb: Math.max(...rounds.map((round) => round[work].peakMb)),
  }));
  const tenfold = fromPipe(10);

  const speed = (work: string, { cpuMs }: typeof cpp, least: number, of = ""): Row => ({
    work: `fill ${work}: CPU`,
    ours: `${cpuMs.toFixed(0)} ms`,
    baseline: `${cpp.cpuMs.toFixed(0)} ms, C++ -O2${of}`,
    ratio: `${(cpp.cpuMs / cpuMs).toFixed(1)}x as fast`,
    target: `at least ${least}x`,
    met: cpp.cpuMs >= least * cpuMs,
  });
  const memory = (work: string, peakMb: number, otherMb: number, other: string, mostMb: number): Row => ({
    work: `fill ${work}: memory`,
    ours: `${peakMb.toFixed(0)} MB`,
    baseline: `${otherMb.toFixed(0)} MB, ${other}`,
    ratio: `${(peakMb / otherMb).toFixed(2)}x`,
    target: `at most ${mostMb.toFixed(0)} MB`,
    met: peakMb <= mostMb,
  });
  return [
    speed("10,000x10,000 from a file", file, 3),
    speed("10,000x10,000 from a pipe", piped, 3),
    speed("a million 3x3 fields", small, 1, " on 10,000x10,000"),
    memory("10,000x10,000, file or pipe", Math.max(file.peakMb, piped.peakMb), cpp.peakMb, "C++ -O2", MAX_MB),
    memory("ten times the rows", tenfold.peakMb, piped.peakMb, "10,000 rows", 1.1 * piped.peakMb),
  ];
}

function costOn(input: string, command: readonly string[]): Cost {
  const descriptor = openSync(input, "r");
  try {
    return processCost(command, plainEnvironment(), descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Square fields in which a fifth of the cells are mines, the same on every run. */
function fields(count: number, header: string, side: number): Buffer {
  const [mine, empty, lineEnd] = Buffer.from("*.\n");
  const text = Buffer.alloc(count * (header.length + side * (side + 1)), lineEnd);
  let random = 1;
  for (let at = 0; at < text.length; ) {
    at += text.write(header, at);
    for (let row = 0; row < side; row++, at++) {
      for (let column = 0; column < side; column++) {
        random ^= random << 13;
        random ^= random >>> 17;
        random ^= random << 5;
        text[at++] = random >>> 0 < 2 ** 32 / 5 ? mine : empty;
      }
    }
  }
  return text;
}
