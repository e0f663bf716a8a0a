// Usage: writer FOLDER COUNT MOVES. Stores games one by one, and prints each id once its game is stored.
import { writeSync } from "node:fs";
import { newGameId } from "../../src/history/storage/id.js";
import { openFileStore } from "../../src/node/storage/file-store.js";
import { layoutOf } from "../support/boards.js";

const [folder, count, length] = process.argv.slice(2);
const layout = layoutOf("..*.");
const moves = Array.from({ length: Number(length) }, (_, timeMs) => ({ timeMs, action: "flag", cell: 2 }));
const game = {
  startedAt: 0,
  width: 4,
  height: 1,
  mines: 1,
  mode: "classic",
  result: "abandoned",
  timeMs: 0,
  unranked: [],
};
try {
  for (let made = 0; made < Number(count); made++) {
    const id = newGameId();
    await openFileStore(folder).add([{ summary: { id, ...game }, replay: { layout, moves } }]);
    writeSync(1, `${id}\n`);
  }
} catch (error) {
  writeSync(2, `${error.name}: ${error.message}`);
}
