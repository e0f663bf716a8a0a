import { Command } from "commander";
import { type GlobalFlags, withExamples } from "../flags.js";
import { launch } from "../launch.js";

export function command(): Command {
  const learn = new Command("learn")
    .description("take the course, from the first click to the last pattern, where you left off")
    .action(() =>
      launch(learn.optsWithGlobals<GlobalFlags>(), {
        kind: "screen",
        screen: { name: "learn", resumes: true },
      }),
    );
  return withExamples(learn, [
    ["saper learn", "the next lesson; Esc lists them all"],
    ["saper learn --plain", "line by line; m lists them all"],
  ]);
}
