import { isatty } from "node:tty";
import { Command } from "commander";
import { withErrorPrefix } from "../../base/error.js";
import type { FillOptions } from "../../fill/answer-writer.js";
import { AnswerWriter } from "../../fill/answer-writer.js";
import { FieldReader } from "../../fill/field-reader.js";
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
    ["saper fill field.txt -o field.txt", "fill a file in place"],
  ])
    .description("write the neighbour counts into mine layouts")
    .argument(
      "[FILE]",
      "grids of * and ., bare or under their row and column counts (default: standard input)",
    )
    .option("--labels", 'put "Field #1:" and so on above each answer')
    .option("--spaces", "read a space as an empty cell, and write a space for zero")
    .option("-o, --output <FILE>", "write to this file, which is replaced only on success")
    .action(async (file: string | undefined, flags: Flags) => {
      await fillFile(file, flags.output, flags);
    });
}

type Path = string | undefined;

/** A smaller input is checked whole before any of its answer is written. */
const CHECKED_BYTES = 2 ** 20;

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

  const answers = new AnswerWriter(options);
  const reader = new FieldReader(answers, { spaces: options.spaces });
  const progress = new Progress();
  try {
    while (!reader.hasEnded) {
      const chunk = await input.read();
      if (!chunk) break;
      withErrorPrefix(name, () => reader.push(chunk));
      if (input.bytesRead >= CHECKED_BYTES) await write(answers.take());
      if (!isTyped && !isOnScreen) progress.update(() => progressText(input));
    }
  } finally {
    progress.clear();
    input.close();
  }
  const notes = withErrorPrefix(name, () => reader.end());
  await write(answers.take());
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
