import { Command } from "commander";
import type { FillOptions } from "../../fill/fill.js";
import { withExamples } from "../flags.js";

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
      const { fillFile } = await import("../fill-file.js");
      await fillFile(file, flags.output, flags);
    });
}
