import { Command, InvalidArgumentError } from "commander";
import { SaperError } from "../../base/error.js";
import { MAX_SEED_LENGTH } from "../../training/rush/runs.js";
import { type GlobalFlags, messagesFor, wholeNumber, withExamples } from "../flags.js";
import { print } from "../io.js";
import { launch } from "../launch.js";

/** More than all but the very quickest players get through. */
const USUAL_COUNT = 60;

interface Flags {
  readonly seed?: string;
  readonly count?: number;
  readonly json?: boolean;
}

export function command(): Command {
  const rush = new Command("rush")
    .description("solve as many small boards as you can in three minutes; they get harder")
    .option(
      "--seed <TEXT>",
      "the same seed gives the same run; today's date, in UTC, gives today's Rush",
      parseSeed,
    )
    .option("--json", "print a line of JSON for each exercise of the run, and store nothing")
    .option("--count <N>", `with --json, how many exercises (default: ${USUAL_COUNT})`, wholeNumber(1))
    .action(({ seed, count, json }: Flags) => {
      if (json) return printExercises(rush, seed, count ?? USUAL_COUNT);
      if (count !== undefined) {
        throw new SaperError("usage", "a Rush lasts until its time is up, so --count needs --json.");
      }
      return launch(rush.optsWithGlobals<GlobalFlags>(), { kind: "screen", screen: { name: "rush", seed } });
    });
  return withExamples(rush, [
    ["saper rush", "a fresh run, for your best scores"],
    ["saper rush --seed class-4b", "the same run for everyone who has this seed"],
    ["saper rush --json --seed class-4b --count 30", "its first 30 exercises"],
  ]);
}

function parseSeed(text: string): string {
  if (text.length >= 1 && text.length <= MAX_SEED_LENGTH) return text;
  throw new InvalidArgumentError(`Give a text of 1 to ${MAX_SEED_LENGTH} characters.`);
}

async function printExercises(rush: Command, givenSeed: string | undefined, count: number): Promise<void> {
  const { puzzleLink } = await import("../../app/friends/links.js");
  const { freshSeed } = await import("../../generator/seed.js");
  const { publishExercise } = await import("../../library/drill.js");
  const { rushExercise } = await import("../../training/rush/exercises.js");
  const { openStore } = await import("../history/store.js");
  const { settingsSender } = await import("../sender.js");
  const { site } = settingsSender(openStore(messagesFor(rush)));
  const seed = givenSeed ?? freshSeed();
  for (let index = 0; index < count; index++) {
    const exercise = rushExercise({ seed, index });
    const published = { ...publishExercise(exercise, exercise.topic), link: puzzleLink(site, exercise) };
    await print(`${JSON.stringify(published)}\n`);
  }
}
