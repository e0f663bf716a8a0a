import { Command, Option } from "commander";
import type { DrillChoice } from "../../app/screens.js";
import { SaperError } from "../../base/error.js";
import type { Pattern } from "../../solver/proofs/proof.js";
import { PATTERNS } from "../../training/exercise.js";
import { type GlobalFlags, languageFor, messagesFor, wholeNumber, withExamples } from "../flags.js";
import { note, print } from "../io.js";
import { launch } from "../launch.js";

interface Flags {
  readonly pattern?: Pattern;
  readonly mistakes?: boolean;
  readonly count: number;
  readonly seed?: string;
  readonly json?: boolean;
}

export function command(): Command {
  const drill = new Command("drill")
    .description("practise on small positions: by default what is due, and what you are weakest at")
    .addOption(new Option("--pattern <NAME>", "only this pattern").choices(PATTERNS))
    .option("--mistakes", "positions from your own games")
    .option("--count <N>", "how many exercises", wholeNumber(1), 10)
    .option("--seed <TEXT>", "the same seed gives the same exercises on a pattern")
    .option("--json", "print a line of JSON for each exercise, and store nothing")
    .allowExcessArguments()
    .action(({ pattern, json, ...rest }: Flags) => {
      if (drill.args.length > 0) {
        throw new SaperError(
          "usage",
          'too many arguments. Give a pattern with --pattern. To open a link to a puzzle or a drill, run "saper" and paste it on the menu.',
        );
      }
      const choice = { ...rest, topic: pattern };
      if (json) return printExercises(choice, drill);
      return launch(drill.optsWithGlobals<GlobalFlags>(), {
        kind: "screen",
        screen: { name: "drill", ...choice },
      });
    });
  return withExamples(drill, [
    ["saper drill", "today's exercises"],
    ["saper drill --pattern reduction", "one pattern"],
    ["saper drill --mistakes", "where you went wrong in your games"],
    ["saper drill --pattern 1-2-1 --count 100 --json", "positions for a script"],
  ]);
}

async function printExercises(
  choice: DrillChoice & { readonly count: number },
  drill: Command,
): Promise<void> {
  const { exercisesFor } = await import("../../app/learn/exercises.js");
  const { CATALOGUES } = await import("../../i18n/catalogues.js");
  const { puzzleLink } = await import("../../app/friends/links.js");
  const { freshSeed } = await import("../../generator/seed.js");
  const { inlineJobs } = await import("../../jobs/inline.js");
  const { JobSlot } = await import("../../jobs/slot.js");
  const { publishExercise } = await import("../../library/drill.js");
  const { openHistory } = await import("../history/store.js");
  const { store } = await openHistory(messagesFor(drill));
  const sources = { store, jobs: new JobSlot(inlineJobs), now: Date.now() };
  const { site } = (await import("../sender.js")).settingsSender(store);
  let printed = 0;
  for await (const exercise of exercisesFor(choice, choice.seed ?? freshSeed(), sources)) {
    if (exercise.topic === "guess" || exercise.safe.length === 0) continue;
    const link = puzzleLink(site, exercise);
    const published = { ...publishExercise(exercise, exercise.topic), game: exercise.mistake?.game, link };
    await print(`${JSON.stringify(published)}\n`);
    if (++printed === choice.count) return;
  }
  if (printed === 0) note(CATALOGUES[languageFor(drill)].learn.noMistakes);
}
