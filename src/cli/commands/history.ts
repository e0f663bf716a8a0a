import { Command, InvalidArgumentError, Option } from "commander";
import { SaperError } from "../../base/error.js";
import { levelNamed } from "../../board/levels.js";
import { publicSummary } from "../../history/export-line.js";
import { newestFirst, rank, type Selection } from "../../history/ranking.js";
import type { GameSummary } from "../../history/record.js";
import type { Messages } from "../../i18n/en/index.js";
import { gameLines, rankingLines } from "../../terminal/reports/ranking.js";
import { messagesFor, wholeNumber, withExamples } from "../flags.js";
import { openHistory } from "../history-store.js";
import { print, printLines } from "../io.js";

export function command(): Command {
  return withExamples(new Command("history"), [
    ["saper history", "the ranking"],
    ["saper history --level hard --limit 5", "your five best at one level"],
    ["saper history --all", "every game, newest first"],
    ["saper history --all --csv > games.csv", "every game, for a spreadsheet"],
  ])
    .description("show the ranking or every game; import and export games")
    .option("--all", "every game, newest first, ranked or not")
    .option("--level <LEVEL>", "only easy, normal, hard, evil or custom", parseLevel)
    .option("--limit <N>", "how many to show; 20 of each group in the ranking's table", wholeNumber(1))
    .addOption(new Option("--json", "an array with an object for each game").conflicts("csv"))
    .option("--csv", "a header, then a row for each game")
    .hook("preSubcommand", refuseListFlags)
    .addCommand(importCommand())
    .addCommand(exportCommand())
    .action(async (flags: ListFlags, self: Command) => {
      await listGames(messagesFor(self), flags);
    });
}

/** Commander would take them and ignore them, and an export would seem filtered when it is not. */
function refuseListFlags(history: Command, subcommand: Command): void {
  const [flag] = Object.keys(history.opts());
  if (flag)
    throw new SaperError("usage", `"history ${subcommand.name()}" takes every game, so it has no --${flag}.`);
}

function importCommand(): Command {
  return withExamples(new Command("import"), [
    ["saper history import history.txt", "the original game's wins"],
    ["saper history import games.jsonl", "an export from another computer"],
    ["saper history import *.avf", "another program's replays"],
  ])
    .description("merge games into the history, leaving out those that it has")
    .argument(
      "[FILE...]",
      "history.txt, an export, or an AVF, EVF, RMV or RAWVF replay (default: standard input)",
    )
    .action(async (files: string[], _flags: object, self: Command) => {
      const { importFiles } = await import("../history-transfer.js");
      await importFiles(messagesFor(self), files.length > 0 ? files : ["-"]);
    });
}

function exportCommand(): Command {
  return withExamples(new Command("export"), [
    ["saper history export -o games.jsonl", "a backup of every game"],
  ])
    .description("write out every game with its replay, a line of JSON for each")
    .option("-o, --output <FILE>", "write to this file instead of standard output")
    .action(async ({ output }: { readonly output?: string }, self: Command) => {
      const { exportGames } = await import("../history-transfer.js");
      await exportGames(messagesFor(self), output);
    });
}

function parseLevel(text: string): Selection["level"] {
  const level = text.toLowerCase() === "custom" ? "custom" : levelNamed(text);
  if (!level) throw new InvalidArgumentError("Choose from easy, normal, hard, evil and custom.");
  return level;
}

export interface ListFlags extends Selection {
  readonly all?: boolean;
  readonly json?: boolean;
  readonly csv?: boolean;
}

const CSV_COLUMNS: readonly (keyof ReturnType<typeof publicSummary>)[] = [
  "id",
  "startedAt",
  "level",
  "width",
  "height",
  "mines",
  "mode",
  "result",
  "timeMs",
  "ranked",
  "unranked",
  "bbbv",
  "daily",
  "importedFrom",
  "player",
  "grade",
];

async function listGames(messages: Messages, flags: ListFlags): Promise<void> {
  const { games } = await openHistory(messages);
  if (!flags.json && !flags.csv) {
    const lines = (flags.all ? gameLines : rankingLines)(messages, games, flags);
    // Someone who has just imported replays must not think that they are lost.
    const hasUnlisted = !flags.all && lines.length === 1 && games.length > 0;
    return printLines(hasUnlisted ? [...lines, messages.history.seeAll] : lines);
  }
  const chosen = flags.all ? newestFirst(games, flags) : rank(games, flags).flatMap((group) => group.games);
  return print(flags.json ? `${JSON.stringify(chosen.map(publicSummary))}\n` : await csvOf(chosen));
}

async function csvOf(games: readonly GameSummary[]): Promise<string> {
  const { stringify } = await import("csv-stringify/sync");
  return stringify(games.map(publicSummary), {
    header: true,
    columns: [...CSV_COLUMNS],
    cast: { boolean: String, object: (reasons) => Object.values(reasons).join(" ") },
    escape_formulas: true,
    // Where spreadsheets split at semicolons, a formula could otherwise start in the middle of a name.
    quoted_match: /;/,
  });
}
