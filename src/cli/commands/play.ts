import { Command, InvalidArgumentError, Option } from "commander";
import { SaperError } from "../../base/error.js";
import { DEFAULT_LEVEL } from "../../board/levels.js";
import { utcDate } from "../../generator/daily-start.js";
import { parseDate } from "../../history/queries/filter.js";
import type { BoardChoice } from "../../session/setup.js";
import { SettingsFile } from "../../terminal/settings-file.js";
import { requireDealable } from "../../wording/refusal.js";
import { type BoardFlags, chosenBoard, withBoardFlags, withGradeFlag } from "../boards/flags.js";
import { type GlobalFlags, messagesFor, withExamples } from "../flags.js";
import { launch } from "../launch.js";

interface PlayFlags extends BoardFlags {
  readonly board?: string;
  readonly daily?: boolean;
  readonly date?: string;
  readonly json?: boolean;
}

export function command(): Command {
  const dealing = ["size", "mines", "mode", "grade", "seed"];
  const play = withGradeFlag(withBoardFlags(new Command("play").description("play one game, at once")))
    .addOption(
      new Option(
        "--board <FILE|CODE>",
        "play a given layout: a file, a code, a link or a stored game's ID; a game link is raced",
      ).conflicts([...dealing, "level", "daily"]),
    )
    .addOption(
      new Option("--daily", "today's no-guess board at this level, the same for everyone").conflicts(dealing),
    )
    .option(
      "--date <YYYY-MM-DD>",
      "with --daily, an earlier day's board, which counts for neither best times nor the streak",
      pastDate,
    )
    .option("--json", 'for bots: read lines such as {"action": "open", "cell": [3, 5]}, and store nothing')
    .allowExcessArguments()
    .action(async (flags: PlayFlags) => {
      requireUsable(flags, play.args);
      const globals = play.optsWithGlobals<GlobalFlags>();
      if (flags.json) await (await import("../json-play.js")).playInJson(await choiceOf(flags, play));
      else if (flags.board === undefined)
        await launch(globals, { kind: "game", choice: await choiceOf(flags, play) });
      else {
        const { givenLaunch } = await import("../boards/given.js");
        await launch(globals, await givenLaunch(messagesFor(play), flags.board));
      }
    });
  return withExamples(play, [
    ["saper play --level hard", "30x16 with 99 mines, never a guess"],
    ["saper play --grade 1", "a board that one number at a time clears"],
    ["saper play --size 20x10 --mines 30", "a custom board"],
    ["saper play --daily --level normal", "today's board"],
    ["saper play --daily --date 2026-12-25", "an earlier day's board"],
    ["saper play --board 5x5:2,2,mc54c840", "a board that someone shared"],
    ["saper play --plain --mode classic", "line by line, with random mines"],
    ["saper play --json --level hard --seed a", "a line of JSON for each line of JSON"],
  ]);
}

function pastDate(text: string): string {
  const date = parseDate(text);
  const today = utcDate(Date.now());
  if (!date) throw new InvalidArgumentError(`Give a date with the year first, such as ${today}.`);
  if (date > today) {
    throw new InvalidArgumentError(
      `That date is in the future. Give ${today}, today's date in UTC, or an earlier one.`,
    );
  }
  return date;
}

function requireUsable(flags: PlayFlags, [stray]: readonly string[]): void {
  if (stray !== undefined) {
    throw new SaperError(
      "usage",
      "too many arguments. To play a link, a code or a file, put --board before it.",
    );
  }
  if (flags.date !== undefined && !flags.daily)
    throw new SaperError("usage", "--date chooses a daily board, so it needs --daily.");
  if (flags.board === "-") {
    throw new SaperError("usage", "the moves come from standard input, so --board needs a file or a code.");
  }
}

async function choiceOf(flags: PlayFlags, play: Command): Promise<BoardChoice> {
  if (flags.daily) {
    return { kind: "daily", level: flags.level ?? DEFAULT_LEVEL, date: flags.date ?? utcDate(Date.now()) };
  }
  if (flags.board !== undefined) return (await import("../boards/given.js")).givenBoard(flags.board);
  // A seed or a bot gets the same board whatever the settings say, and a grade brings its own mode.
  const isFixed = flags.json || flags.seed !== undefined || flags.grade !== undefined;
  const usualMode = isFixed ? undefined : new SettingsFile().read().mode;
  const { spec, mode, grade } = chosenBoard({ mode: usualMode, ...flags });
  requireDealable(messagesFor(play), spec, mode, grade);
  return { kind: "dealt", spec, mode, grade, seed: flags.seed };
}
