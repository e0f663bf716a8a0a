import { workerData } from "node:worker_threads";
import { winsGame } from "../../autoplay/series.js";
import type { Assignment } from "./autoplay.js";

const { series, games, taken, wins, losses }: Assignment = workerData;

for (let game = Atomics.add(taken, 0, 1); game < games; game = Atomics.add(taken, 0, 1)) {
  Atomics.add(winsGame(series, game) ? wins : losses, 0, 1);
}
