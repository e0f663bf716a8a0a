import { type Command, InvalidArgumentError, Option } from "commander";
import { SaperError } from "../base/error.js";
import { type BoardSpec, DEFAULT_LEVEL, LEVELS, type Level, levelNamed } from "../board/levels.js";
import { DEFAULT_MODE, MODES, type Mode } from "../board/modes.js";
import { type Size, sizeNamed } from "../board/size.js";
import { wholeNumber } from "./flags.js";

export interface BoardFlags {
  readonly level?: Level;
  readonly size?: Size;
  readonly mines?: number;
  readonly mode?: Mode;
  readonly seed?: string;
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
        "no-guess (the default): logic alone wins; modern: random, and the first cell opens an area; classic: random, and the first cell is safe",
      ).choices(MODES),
    )
    .option("--seed <TEXT>", "the same seed and first cell give the same board");
}

/** The board that the flags ask for. Whether it can be dealt is the generator's to say. */
export function chosenBoard({ level, size, mines, mode }: BoardFlags): { spec: BoardSpec; mode: Mode } {
  if (size && mines === undefined) {
    throw new SaperError("usage", "--size needs --mines too, as in --size 20x10 --mines 30.");
  }
  const base = LEVELS[level ?? DEFAULT_LEVEL];
  return { spec: { ...base, ...size, mines: mines ?? base.mines }, mode: mode ?? DEFAULT_MODE };
}

function parseLevel(text: string): Level {
  const level = levelNamed(text);
  if (!level) throw new InvalidArgumentError("Choose from easy, normal, hard and evil.");
  return level;
}

function parseSize(text: string): Size {
  const size = sizeNamed(text);
  if (!size) throw new InvalidArgumentError("Write it as WIDTHxHEIGHT, such as 30x16.");
  return size;
}
