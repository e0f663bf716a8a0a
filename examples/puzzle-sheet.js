// A sheet to print: positions that a pattern unlocks, with the answers at the foot.
import { fill, Game, generate, solve } from "saper";

/** Plays the obvious moves on a board, and stops at the first that takes more than one clue. */
function puzzleFrom({ code, start }) {
  const game = new Game({ board: code });
  game.open(start);
  while (game.status === "playing") {
    const step = solve(game, { proofs: true }).proofs.find((proof) => proof.safe.length > 0);
    if (step.grade > 1) return { rows: game.rows, step };
    for (const cell of step.safe) game.open(cell);
  }
}

const answers = [];
for (let seed = 0; answers.length < 3; seed++) {
  const board = generate({ level: "easy", seed: `sheet ${seed}` });
  const puzzle = puzzleFrom(board);
  if (!puzzle) continue;
  console.log(`Puzzle ${answers.length + 1}: find a safe cell. There are ${board.mines} mines.`);
  console.log(`${puzzle.rows.map((row) => [...row].join(" ")).join("\n")}\n`);
  answers.push(`Answer ${answers.length + 1}: ${puzzle.step.sentence}\n${fill(board.rows.join("\n"))}`);
}
console.log(answers.join("\n"));
