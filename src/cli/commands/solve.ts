import { Command, Option } from "commander";
import { SaperError } from "../../base/error.js";
import type { Mode } from "../../board/modes.js";
import { MODES } from "../../board/modes.js";
import type { MarkedPosition } from "../../formats/position/position-rows.js";
import type { Messages } from "../../i18n/en/index.js";
import { solutionOf } from "../../library/solve.js";
import { Progress } from "../../terminal/progress.js";
import { solutionLines } from "../../terminal/reports/solution.js";
import { outputHasColour } from "../../terminal/text.js";
import { EXIT_FAILURE, reportFailure } from "../failure.js";
import { messagesFor, wholeNumber, withExamples } from "../flags.js";
import { inputName, note, print } from "../io.js";
import { inputPositions } from "../position-input.js";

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
      await solveInput(file, flags, messagesFor(self));
    });
}

/** Past this many cells, one analysis can pass a second. It cannot tell how far it has come. */
const MAX_QUICK_CELLS = 100_000;

export interface SolveFlags {
  readonly mines?: number;
  readonly best?: boolean;
  readonly mode?: Mode;
  readonly json?: boolean;
  readonly proofs?: boolean;
}

/** Answers each position in the input. A bad one gets its reason, and the rest go on. */
async function solveInput(path: string | undefined, flags: SolveFlags, messages: Messages): Promise<void> {
  const progress = new Progress();
  let gap = "";
  for await (const { line, read } of inputPositions(path)) {
    // On a terminal the answers themselves show how far the work has come.
    if (line && !process.stdout.isTTY) progress.update(() => messages.proofs.report.solving(line));
    try {
      const { position, flags: flagged } = read();
      if (position.clues.length > MAX_QUICK_CELLS && process.stderr.isTTY) {
        progress.clear();
        note(messages.proofs.report.solvingLarge);
      }
      const marked = { position: { ...position, mines: flags.mines ?? position.mines }, flags: flagged };
      if (flags.json) await print(`${JSON.stringify(solutionOf(marked.position, flags))}\n`);
      else await print(gap + report(marked, flags, messages));
      gap = "\n";
    } catch (error) {
      if (!(error instanceof SaperError)) throw error;
      const message = line === undefined ? error.message : `line ${line}: ${error.message}`;
      progress.clear();
      process.exitCode = EXIT_FAILURE;
      if (flags.json) await print(`${JSON.stringify({ error: message })}\n`);
      // A program in conversation may never read standard error, and would stall us once it was full.
      if (!flags.json || line === undefined)
        reportFailure(new SaperError(error.code, `${inputName(path)}: ${message}`));
    }
  }
  progress.clear();
}

function report(marked: MarkedPosition, { best, mode }: SolveFlags, messages: Messages): string {
  const look = { width: process.stdout.columns || Number.POSITIVE_INFINITY, colour: outputHasColour() };
  return `${solutionLines(messages, marked, { best, mode, ...look }).join("\n")}\n`;
}
