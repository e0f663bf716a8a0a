import { isatty } from "node:tty";
import { Command, InvalidArgumentError } from "commander";
import { SaperError, withErrorPrefix } from "../../base/error.js";
import type { FillOptions } from "../../fill/answer-writer.js";
import { Filler } from "../../fill/fill.js";
import { InputFile } from "../../node/files/input-file.js";
import type { Write } from "../../node/files/replace-file.js";
import { Progress } from "../../terminal/progress.js";
import { withExamples } from "../flags.js";
import { inputName, isStandardStream, note } from "../io.js";

interface Flags extends FillOptions {
  readonly output?: string;
}

export function command(): Command {
  return withExamples(new Command("fill"), [
    ["saper fill field.txt", "each . becomes the number of * around it"],
    ["saper fill --labels < judge.in", "the answer to UVa 10189"],
    ["saper fill --spaces garden.txt", "the answer to Exercism's Flower Field"],
    ["saper fill --mine M --empty X field.txt", "a grid in other characters"],
    ["saper fill field.txt -o field.txt", "fill a file in place"],
  ])
    .description("write the neighbour counts into mine layouts")
    .argument(
      "[FILE]",
      "grids of * and ., bare or under their row and column counts (default: standard input)",
    )
    .option("--labels", 'put "Field #1:" and so on above each answer')
    .option("--spaces", "read a space as an empty cell, and write a space for zero")
    .option("--mine <CHAR>", "the character for a mine, which the answer keeps", oneCharacter)
    .option("--empty <CHAR>", "the character for an empty cell", oneCharacter)
    .option("-o, --output <FILE>", "write to this file, which is replaced only on success")
    .action(async (file: string | undefined, flags: Flags) => {
      if (flags.mine !== undefined && flags.mine === flags.empty) {
        throw new SaperError("usage", "--mine and --empty need different characters.");
      }
      await fillFile(file, flags.output, flags);
    });
}

function oneCharacter(text: string): string {
  if (/^[^\p{C},;"]\ufe0f?$/u.test(text)) return text;
  throw new InvalidArgumentError('Give one character, other than , ; and ".');
}

type Path = string | undefined;

/** Fills a file of any length, chunk by chunk, into another file or standard output. */
async function fillFile(path: Path, outputPath: Path, options: FillOptions): Promise<void> {
  if (isStandardStream(outputPath))
    return fillInto(writeToStandardOutput, process.stdout.isTTY, path, options);
  const { replaceFile } = await import("../../node/files/replace-file.js");
  return replaceFile(outputPath, (write) => fillInto(write, false, path, options));
}

async function fillInto(write: Write, isOnScreen: boolean, path: Path, options: FillOptions): Promise<void> {
  const name = inputName(path);
  const input = new InputFile(isStandardStream(path) ? undefined : path, name);
  const isTyped = isStandardStream(path) && isatty(0);
  if (isTyped) note('Reading from the keyboard. Type rows of "*" and ".", then "0 0" to end.');

  const filler = new Filler(options);
  const progress = new Progress();
  try {
    while (!filler.hasEnded) {
      const chunk = await input.read();
      if (!chunk) break;
      withErrorPrefix(name, () => filler.push(chunk));
      const answer = filler.take();
      if (answer.length > 0) await write(answer);
      if (!isTyped && !isOnScreen) progress.update(() => progressText(input));
    }
  } finally {
    progress.clear();
    input.close();
  }
  const notes = withErrorPrefix(name, () => filler.end());
  await write(filler.take());
  for (const text of notes) note(`saper: ${name}: ${text}`);
}

function progressText({ bytesRead, size }: InputFile): string {
  return size
    ? `Filling: ${Math.floor((100 * bytesRead) / size)}%`
    : `Filling: ${Math.floor(bytesRead / 1e6)} MB`;
}

/** Unlike `print`, this waits until the bytes are out, as their buffer is about to be used again. */
function writeToStandardOutput(bytes: Uint8Array): Promise<void> {
  // A failure goes to the stream's own listener, which reports it; the promise is left open to stop the work.
  return new Promise((resolve) => process.stdout.write(bytes, (error) => error || resolve()));
}
