import { type Command, InvalidArgumentError, Option } from "commander";
import { SaperError } from "../../base/error.js";
import { type BoardSpec, DEFAULT_LEVEL, LEVELS, type Level, levelNamed } from "../../board/levels.js";
import { BOARD_GRADES, DEFAULT_MODE, type Grade, MODES, type Mode } from "../../board/modes.js";
import { type Size, sizeNamed } from "../../board/size.js";
import { wholeNumber } from "../flags.js";

export interface BoardFlags {
  readonly level?: Level;
  readonly size?: Size;
  readonly mines?: number;
  readonly mode?: Mode;
  readonly seed?: string;
  readonly grade?: Grade;
}

export function withBoardFlags(command: Command): Command {
  return command
    .addOption(
      new Option("--level <LEVEL>", `easy, normal, hard or evil (default: ${DEFAULT_LEVEL})`)
        .argParser(parseLevel)
        .conflicts("size"),
    )
    .option("--size <WIDTHxHEIGHT>", "a custom board's size", parseSize)
    .option("--mines <N>", "a custom board's mines", wholeNumber(0))
    .addOption(
      new Option(
        "--mode <MODE>",
        "no-guess (the default): logic alone wins; modern: random, and the first cell opens an area; classic: random, and the first cell is safe; fair (not for generate): random, but a guess is safe if it could not be avoided, and a mine if it could",
      ).choices(MODES),
    )
    .option("--seed <TEXT>", "the same seed and first cell give the same board");
}

/** Only for a command that passes the grade on to the generator. */
export function withGradeFlag(command: Command): Command {
  return command.option(
    "--grade <1-4>",
    "the hardest step that a no-guess board needs. 1: one number at a time; 2: the plain wall patterns; 3: any two numbers; 4: chains and counting",
    parseGrade,
  );
}

/** The board that the flags ask for. Whether it can be dealt is the generator's to say. */
export function chosenBoard({ level, size, mines, mode, grade }: BoardFlags): {
  spec: BoardSpec;
  mode: Mode;
  grade?: Grade;
} {
  if (size && mines === undefined) {
    throw new SaperError("usage", "--size needs --mines too, as in --size 20x10 --mines 30.");
  }
  const base = LEVELS[level ?? DEFAULT_LEVEL];
  return { spec: { ...base, ...size, mines: mines ?? base.mines }, mode: mode ?? DEFAULT_MODE, grade };
}

function parseLevel(text: string): Level {
  const level = levelNamed(text);
  if (!level) throw new InvalidArgumentError("Choose from easy, normal, hard and evil.");
  return level;
}

function parseGrade(text: string): Grade {
  const grade = BOARD_GRADES.find((each) => `${each}` === text);
  if (!grade) throw new InvalidArgumentError("Choose from 1, 2, 3 and 4.");
  return grade;
}

function parseSize(text: string): Size {
  const size = sizeNamed(text);
  if (!size) throw new InvalidArgumentError("Write it as WIDTHxHEIGHT, such as 30x16.");
  return size;
}
