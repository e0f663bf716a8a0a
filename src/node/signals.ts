const IS_WINDOWS = process.platform === "win32";

/** What ends a process unless it listens. The last is Ctrl-Break on Windows, and Ctrl-\ elsewhere. */
export const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", IS_WINDOWS ? "SIGBREAK" : "SIGQUIT"] as const;

/** Ends the process as the signal would have, which tells the parent what happened. Stop listening first. */
export function dieOf(signal: NodeJS.Signals): void {
  if (IS_WINDOWS) process.exit(1);
  process.kill(process.pid, signal);
}
