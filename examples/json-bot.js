// A bot that needs only pipes and JSON, so any language will do. It plays the solver's own boards, and is
// compared with it board by board. Usage: node examples/json-bot.js [GAMES]
import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const SAPER = fileURLToPath(new URL("../dist/saper.cjs", import.meta.url));

/** What one number decides; failing that, the first covered cell, which begins a game in the corner. */
function nextMove(rows) {
  const cells = rows.flatMap((row, y) => [...row].map((face, x) => ({ face, cell: [y + 1, x + 1] })));
  for (const { face, cell } of cells.filter(({ face }) => /\d/.test(face))) {
    const near = cells.filter((other) => other.cell.every((at, i) => Math.abs(at - cell[i]) <= 1));
    const covered = near.filter((other) => other.face === "#");
    const mines = Number(face) - near.filter((other) => other.face === "F").length;
    if (covered.length > 0 && mines === 0) return { action: "chord", cell };
    if (covered.length > 0 && mines === covered.length) return { action: "flag", cell: covered[0].cell };
  }
  return { action: "open", cell: cells.find(({ face }) => face === "#").cell };
}

async function play(code) {
  const game = spawn(process.execPath, [SAPER, "play", "--json", "--board", code]);
  for await (const line of createInterface({ input: game.stdout })) {
    const { status, rows, error } = JSON.parse(line);
    if (status === "playing") game.stdin.write(`${JSON.stringify(nextMove(rows))}\n`);
    else {
      game.stdin.end();
      return status ?? error;
    }
  }
}

const flags = `autoplay --mode classic --seed example --games ${process.argv[2] ?? 5} --each --json`;
const output = execFileSync(process.execPath, [SAPER, ...flags.split(" ")], { encoding: "utf8" });
const games = output.trim().split("\n").map(JSON.parse);
const total = games.pop();
let wins = 0;
for (const { game, result, code } of games) {
  const ours = await play(code);
  if (ours === "won") wins++;
  console.log(`game ${game}: solver ${result}, bot ${ours}`);
}
console.log(`Of ${total.games} boards, the solver won ${total.wins} and the bot ${wins}.`);
