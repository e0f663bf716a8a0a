import { parentPort } from "node:worker_threads";
import { playOut } from "../../autoplay/play-out.js";
import { boardOf } from "../../autoplay/series.js";
import { makeCode } from "../../formats/board/code.js";
import type { AutoplayedGame, Batch } from "./autoplay.js";

parentPort?.on("message", ({ series, first, last, withCodes }: Batch) => {
  const played: AutoplayedGame[] = [];
  for (let game = first; game <= last; game++) {
    const board = boardOf(series, game);
    const code = withCodes ? makeCode(board) : undefined;
    played.push({ game, ...playOut(board.layout, board.start), code });
  }
  parentPort?.postMessage(played);
});
