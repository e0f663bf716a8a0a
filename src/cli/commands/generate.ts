import { Command, InvalidArgumentError, Option } from "commander";
import { SaperError } from "../../base/error.js";
import { type Cell, toCell } from "../../board/size.js";
import { BOARD_FORMATS, type BoardFormat, writeBoard } from "../../formats/board/write.js";
import { Progress } from "../../terminal/progress.js";
import { type BoardFlags, chosenBoard, withBoardFlags, withGradeFlag } from "../boards/flags.js";
import { noteDiscordParts } from "../boards/output.js";
import { languageFor, messagesFor, wholeNumber, withExamples } from "../flags.js";
import { note, print } from "../io.js";

interface Flags extends BoardFlags {
  readonly start?: Cell;
  readonly count: number;
  readonly json?: boolean;
  readonly to: BoardFormat;
}

const FORMATS_WITH_START: readonly BoardFormat[] = ["code", "discord"];
const FORMATS_OF_ONE_LINE: readonly BoardFormat[] = ["code", "ptt"];

export function command(): Command {
  return withExamples(withGradeFlag(withBoardFlags(new Command("generate"))), [
    ["saper generate --level hard --to code", "a no-guess board to share"],
    ["saper generate --level hard --grade 1", "one that needs one number at a time"],
    ["saper generate --start 4,4 | saper fill", "a board with its numbers"],
    ["saper generate --count 100 --seed a --json", "the same hundred every time"],
    ["saper generate --size 9x9 --mines 12 --to discord", "a board to play in a chat"],
  ])
    .description("make boards, to play elsewhere or to share")
    .option("--start <ROW,COLUMN>", "the cell that is opened first (default: the seed chooses)", parseCell)
    .option("--count <N>", "how many boards", wholeNumber(1), 1)
    .addOption(new Option("--json", "a line of JSON for each board").conflicts("to"))
    .addOption(new Option("--to <FORMAT>", "what to write").choices(BOARD_FORMATS).default("grid"))
    .action(generate);
}

async function generate(flags: Flags, command: Command): Promise<void> {
  const { count, start, to } = flags;
  const chosen = chosenBoard(flags);
  if (to === "mbf" && (count > 1 || process.stdout.isTTY)) {
    throw new SaperError(
      "usage",
      "an MBF file is binary, and holds one board. Send one to a file: > board.mbf",
    );
  }
  const { dealBoard, requireFixedLayout, toGeneratedBoard } = await import("../../library/generate.js");
  requireFixedLayout(chosen.mode);
  const messages = messagesFor(command);
  const progress = new Progress();
  try {
    for (let done = 0; done < count; done++) {
      // The first board is the one that `play` deals from this seed.
      const seed = flags.seed === undefined || done === 0 ? flags.seed : `${flags.seed}/${done + 1}`;
      const report = () => progress.update(() => messages.proofs.report.dealing(done + 1, count));
      report();
      const board = dealBoard(messages, { ...chosen, seed, start }, report);
      const needsNote = !flags.json && !start && !FORMATS_WITH_START.includes(to);
      if (needsNote || process.stdout.isTTY) progress.clear();
      if (done > 0 && !flags.json && !FORMATS_OF_ONE_LINE.includes(to)) await print("\n");
      await print(
        flags.json ? `${JSON.stringify(toGeneratedBoard(board, chosen.mode))}\n` : writeBoard(board, to),
      );
      if (to === "discord" && !flags.json) noteDiscordParts(board, languageFor(command));
      if (needsNote)
        note(messages.proofs.report.startAt(messages.words.cell(toCell(board.layout, board.start))));
    }
  } finally {
    progress.clear();
  }
}

function parseCell(text: string): Cell {
  const match = /^\(?(\d+)\s*[,\s]\s*(\d+)\)?$/.exec(text.trim());
  if (!match) throw new InvalidArgumentError("Write it as ROW,COLUMN, such as 4,7.");
  return [Number(match[1]), Number(match[2])];
}
