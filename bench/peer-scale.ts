import { processCost } from "./measure.js";

const SGT_MINES = "/usr/games/sgt-mines";
const BOARDS = 500;
/** What sgt-mines took for a board on the machine where the other peers were timed. */
const STATED_MS = 3.6;

/** What to multiply a peer's stated time by. Only sgt-mines can be run here, so it stands in for the others. */
export function slownessOfThisMachine(): number {
  return processCost([SGT_MINES, "--generate", String(BOARDS), "30x16n99"]).cpuMs / BOARDS / STATED_MS;
}
