// A bot: opens what is provably safe, guesses as well as it can when nothing is, and is then reviewed.
import { Game, review, solve } from "saper";

for (const seed of ["one", "two", "three"]) {
  const game = new Game({ level: "normal", mode: "classic", seed });
  while (game.status === "playing") {
    const { safe, best } = solve(game, { best: true });
    for (const cell of safe.length > 0 ? safe : [best]) game.open(cell);
  }
  const { result, moves } = review(game);
  const guesses = moves.filter((move) => move.verdict !== "safe");
  console.log(`${seed}: ${result} in ${moves.length} moves, of which ${guesses.length} guessed`);
}
