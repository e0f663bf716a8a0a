import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

export const SAPER = resolve("dist/saper.cjs");

/** One figure beside the thing that it is judged against. */
export interface Row {
  readonly work: string;
  readonly ours: string;
  readonly baseline: string;
  readonly ratio: string;
  readonly target: string;
  readonly met: boolean;
}

/** Extra certificates and options slow every start of Node, which would flatter ratios to `node -e 0`. */
export function plainEnvironment(extra: Record<string, string> = {}): Record<string, string> {
  return { PATH: process.env.PATH ?? "", LANG: "C.UTF-8", ...extra };
}

/** The CPU time that `work` takes in this process. */
export function cpuMs(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export interface Cost {
  readonly wallMs: number;
  readonly cpuMs: number;
  readonly peakMb: number;
}

/** What a whole process costs, by GNU time. Its output is thrown away. */
export function processCost(command: readonly string[], env = plainEnvironment(), input?: number): Cost {
  const started = performance.now();
  const run = spawnSync("/usr/bin/time", ["-f", "%U %S %M", ...command], {
    env,
    stdio: [input ?? "ignore", "ignore", "pipe"],
    encoding: "utf8",
  });
  const wallMs = performance.now() - started;
  if (run.status !== 0) throw new Error(`${command.join(" ")} failed: ${run.error ?? run.stderr}`);
  const [user, system, peakKb] = (run.stderr.trim().split("\n").at(-1) ?? "").split(" ").map(Number);
  return { wallMs, cpuMs: (user + system) * 1000, peakMb: (peakKb * 1024) / 1e6 };
}
