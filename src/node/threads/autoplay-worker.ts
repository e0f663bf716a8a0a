import { parentPort } from "node:worker_threads";
import { playGame } from "../../autoplay/series.js";
import { makeCode } from "../../formats/board/code.js";
import type { AutoplayedGame, Batch } from "./autoplay.js";

parentPort?.on("message", ({ series, first, last, withCodes }: Batch) => {
  const played: AutoplayedGame[] = [];
  for (let game = first; game <= last; game++) {
    const { board, ...result } = playGame(series, game);
    const code = withCodes ? makeCode(board) : undefined;
    played.push({ game, ...result, code });
  }
  parentPort?.postMessage(played);
});
