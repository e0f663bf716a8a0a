/** Whether the program is run from a terminal that can show a full screen. */
export function hasFullScreen(): boolean {
  return process.stdout.isTTY === true && process.stdin.isTTY === true && process.env.TERM !== "dumb";
}
