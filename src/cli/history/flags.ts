import { type Command, InvalidArgumentError } from "commander";
import { SaperError } from "../../base/error.js";
import { levelNamed } from "../../board/levels.js";
import { type GameFilter, parseDate } from "../../history/queries/filter.js";

export function withFilterFlags(command: Command): Command {
  return command
    .option("--level <LEVEL>", "only easy, normal, hard, evil or custom", parseLevel)
    .option("--since <DATE>", "only games from this local date on, such as 2026-12-01", parseDay)
    .option("--until <DATE>", "only games up to and on this local date", parseDay)
    .option("--nf", "only games played without flags");
}

export function filterOf({ level, since, until, nf }: GameFilter): GameFilter {
  if (since && until && since > until) {
    throw new SaperError(
      "usage",
      `--since ${since} is after --until ${until}, so no day is left. Swap them.`,
    );
  }
  return { level, since, until, nf };
}

function parseLevel(text: string): GameFilter["level"] {
  const level = text.toLowerCase() === "custom" ? "custom" : levelNamed(text);
  if (!level) throw new InvalidArgumentError("Choose from easy, normal, hard, evil and custom.");
  return level;
}

function parseDay(text: string): string {
  const date = parseDate(text);
  if (!date)
    throw new InvalidArgumentError("Give a day of the calendar as year-month-day, such as 2026-12-25.");
  return date;
}
