import { Command, Option } from "commander";
import { MODES } from "../../board/levels.js";
import { messagesFor, wholeNumber, withExamples } from "../flags.js";
import type { SolveFlags } from "../solve-input.js";

export function command(): Command {
  return withExamples(new Command("solve"), [
    ["saper solve board.txt --mines 99", "safe cells, mines, odds and reasons"],
    ["saper solve game.mine --best", "and the move to make"],
    [`echo '{"mines":1,"rows":["##","1#"]}' | saper solve --json`, "for programs"],
  ])
    .description("find the safe cells, the mines and the odds, and say why")
    .argument("[FILE]", "a grid of # _ 1-8 F, a .mine file or JSON Lines (default: standard input)")
    .option("--mines <N>", "the mines on the whole board, flagged ones included", wholeNumber(0))
    .option("--best", "also give the move that is likeliest to win")
    .addOption(new Option("--mode <MODE>", "for the best first cell; classic if not given").choices(MODES))
    .option("--json", "answer each position with a line of JSON, as soon as it is read")
    .option("--proofs", "put the proofs in the JSON too")
    .action(async (file: string | undefined, flags: SolveFlags, self: Command) => {
      const { solveInput } = await import("../solve-input.js");
      await solveInput(file, flags, messagesFor(self));
    });
}
