import { Command, Option } from "commander";
import { SaperError } from "../../base/error.js";
import { GAME_ORDERS } from "../../history/queries/filter.js";
import { languageFor, wholeNumber, withExamples } from "../flags.js";
import { withFilterFlags } from "../history/flags.js";
import type { ListFlags } from "../history/list.js";

export function command(): Command {
  const history = withExamples(new Command("history"), [
    ["saper history", "your best times"],
    ["saper history --level hard --limit 5", "your five best at one level"],
    ["saper history --nf --imported", "your best without flags, replays too"],
    ["saper history --all --since 2026-12-01", "every game since then, newest first"],
    ["saper history --all --sort time --level hard", "your wins, imported ones too, fastest first"],
    ["saper history --board 209jzxkwvg", "you and your friends on the board of that game"],
    ["saper history --all --csv > games.csv", "every game, for a spreadsheet"],
  ])
    .description("show best times or every game; import, export and remove games")
    .option("--all", "every game, newest first, not only best times")
    .addOption(
      new Option(
        "--sort <ORDER>",
        "the order of --all; all but date list wins only, best first; speed is 3BV/s",
      )
        .choices(GAME_ORDERS)
        .implies({ all: true }),
    )
    .addOption(
      new Option("--imported", "count your imported games among your best times").conflicts([
        "all",
        "sort",
        "board",
      ]),
    )
    .addOption(
      new Option(
        "--board <CODE|LINK|ID>",
        "everybody's first try at one board; with --all, every try",
      ).conflicts("sort"),
    );
  return withFilterFlags(history)
    .option("--limit <N>", "how many to show; 20 in each table of best times", wholeNumber(1))
    .addOption(new Option("--json", "an array with an object for each game").conflicts("csv"))
    .option("--csv", "a header, then a row for each game, with its figures")
    .hook("preSubcommand", refuseListFlags)
    .addCommand(importCommand())
    .addCommand(exportCommand())
    .addCommand(removalCommand("remove", "take games out of every list, figure and export"))
    .addCommand(removalCommand("restore", "bring removed games back"))
    .action(async (flags: ListFlags & { readonly board?: string }, self: Command) => {
      if (flags.board !== undefined) {
        const { listBoard } = await import("../history/board.js");
        return listBoard(languageFor(self), flags.board, flags);
      }
      const { listGames } = await import("../history/list.js");
      await listGames(languageFor(self), flags);
    });
}

/** Commander would take them and ignore them, and an export would seem filtered when it is not. */
function refuseListFlags(history: Command, subcommand: Command): void {
  const flag = Object.keys(history.opts()).find((name) => history.getOptionValueSource(name) === "cli");
  if (flag)
    throw new SaperError(
      "usage",
      `"history ${subcommand.name()}" has no --${flag}, which is for listing games.`,
    );
}

function importCommand(): Command {
  return withExamples(new Command("import"), [
    ["saper history import history.txt", "the original game's wins"],
    ["saper history import games.jsonl", "an export from another computer"],
    ["saper history import ~/replays", "every replay in a folder"],
    ["saper history import chat.txt", "your friends' games, from every game link in a chat"],
    ["saper history import --guest record.avf", "someone else's game, to review"],
  ])
    .description("merge games into the history, leaving out those that it has")
    .argument(
      "[FILE...]",
      "a folder, history.txt, an export, a game link or a text with some, or an AVF, EVF, EVFS, MVF, RMV or RAWVF replay (default: standard input)",
    )
    .option("--guest", "they are someone else's: keep them out of your figures")
    .action(async (files: string[], { guest = false }: { readonly guest?: boolean }, self: Command) => {
      const { importFiles } = await import("../history/transfer.js");
      await importFiles(languageFor(self), files.length > 0 ? files : ["-"], guest);
    });
}

function exportCommand(): Command {
  return withExamples(new Command("export"), [
    ["saper history export -o games.jsonl", "a backup of every game"],
    ["saper history export --with-training -o all.jsonl", "and of your lessons, drills and Rush"],
  ])
    .description("write out every game with its replay, a line of JSON for each")
    .option("-o, --output <FILE>", "write to this file instead of standard output")
    .option("--with-training", "add your progress in lessons and drills, and your runs of Rush")
    .action(async (flags: { readonly output?: string; readonly withTraining?: boolean }, self: Command) => {
      const { exportGames } = await import("../history/transfer.js");
      await exportGames(languageFor(self), flags.output, flags.withTraining === true);
    });
}

function removalCommand(name: "remove" | "restore", description: string): Command {
  return withExamples(new Command(name), [[`saper history ${name} 209jzxkwvg f9qb`, "two games"]])
    .description(description)
    .argument("<ID...>", "a game's ID, or as much of its start as tells it from the others")
    .action(async (ids: string[], _flags: object, self: Command) => {
      const { setRemoved } = await import("../history/removal.js");
      await setRemoved(languageFor(self), ids, name === "remove");
    });
}
