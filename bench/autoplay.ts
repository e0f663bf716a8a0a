import { processCost, type Row, SAPER } from "./measure.js";
import { slownessOfThisMachine } from "./peer-scale.js";

const GAMES = 3000;
/** JSMinesweeper's rate, which was not measured in this run. */
const PEER_GAMES_A_SECOND = 33;
const TARGET = 65;

export async function run(): Promise<Row[]> {
  const peer = PEER_GAMES_A_SECOND / slownessOfThisMachine();
  const flags = `--level hard --mode classic --games ${GAMES} --jobs 1 --seed bench`.split(" ");
  const rate = GAMES / (processCost([process.execPath, SAPER, "autoplay", ...flags]).cpuMs / 1000);
  return [
    {
      work: "Autoplay, hard classic, whole process",
      ours: `${rate.toFixed(0)} games a CPU-second`,
      baseline: `JSMinesweeper ${peer.toFixed(0)} (${PEER_GAMES_A_SECOND} as stated)`,
      ratio: `${(rate / peer).toFixed(1)} times as fast (${(rate / PEER_GAMES_A_SECOND).toFixed(1)} unscaled)`,
      target: `${TARGET} games, and twice as fast`,
      met: rate >= TARGET && rate >= 2 * peer,
    },
  ];
}
