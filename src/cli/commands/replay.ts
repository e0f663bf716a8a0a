import { Command } from "commander";
import { type GlobalFlags, messagesFor, withExamples } from "../flags.js";
import { printLines } from "../io.js";
import { isFullScreen, launch } from "../launch.js";

export function command(): Command {
  const replay = new Command("replay")
    .description("play a game back; off a terminal, print its moves")
    .argument(
      "[FILE|ID]",
      "an AVF, EVF, MVF, RMV or RAWVF file, a game link, or a stored game (default: the last)",
    )
    .action((source?: string) => run(source, replay));
  return withExamples(replay, [
    ["saper replay", "watch the last game"],
    ["saper replay record.evf --plain", "list a replay's moves"],
  ]);
}

async function run(source: string | undefined, replay: Command): Promise<void> {
  const messages = messagesFor(replay);
  const game = await (await import("../input/sources.js")).loadGame(source);
  const flags = replay.optsWithGlobals<GlobalFlags>();
  if (isFullScreen(flags))
    return launch(flags, { kind: "screen", screen: { name: "review", game, playsAtOnce: true } });
  const review = (await import("../judge.js")).reviewWithProgress(messages, game);
  const { moveLines } = await import("../../terminal/reports/review.js");
  await printLines(moveLines(messages, game.replay, review));
}
