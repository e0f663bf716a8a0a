import { Command, Option } from "commander";
import { clamp } from "../../base/clamp.js";
import { SaperError } from "../../base/error.js";
import { outputHasColour } from "../../terminal/text.js";
import { type GlobalFlags, messagesFor, wholeNumber, withExamples } from "../flags.js";
import { printLines } from "../io.js";

interface ReviewFlags extends GlobalFlags {
  readonly json?: boolean;
  readonly retry?: number;
}

export function command(): Command {
  const review = new Command("review")
    .description("judge each move of a game, and show where its time and clicks went")
    .argument(
      "[FILE|ID]",
      "an AVF, EVF, MVF, RMV or RAWVF file, a game link, or a stored game (default: the last)",
    )
    .option("--json", "print the figures and every verdict as JSON")
    .addOption(
      new Option("--retry <N>", "try again from just before mistake or slow moment N")
        .argParser(wholeNumber(1))
        .conflicts("json"),
    )
    .action((source?: string) => run(source, review));
  return withExamples(review, [
    ["saper review", "the last game"],
    ["saper review record.avf --json", "a replay from another program"],
    ["saper review --retry 1", "try the first mistake again"],
  ]);
}

async function run(source: string | undefined, review: Command): Promise<void> {
  const flags = review.optsWithGlobals<ReviewFlags>();
  const messages = messagesFor(review);
  const game = await (await import("../input/sources.js")).loadGame(source);
  const judged = (await import("../judge.js")).reviewWithProgress(messages, game);

  if (flags.json) {
    const { publishReview } = await import("../../library/review.js");
    return printLines([JSON.stringify(publishReview(game.replay, judged))]);
  }
  if (flags.retry !== undefined) {
    const { turningPoints } = await import("../../review/findings.js");
    const points = [...turningPoints(judged), ...judged.slowMoves];
    const point = points.at(flags.retry - 1);
    if (!point)
      throw new SaperError(
        "bad-input",
        `there is no mistake ${flags.retry}: the review lists ${points.length}.`,
      );
    return (await import("../launch.js")).launch(flags, { kind: "retry", game, moveIndex: point.index });
  }
  const { reviewLines } = await import("../../terminal/reports/review.js");
  const { columns = 80, rows = 40 } = process.stdout;
  const page = {
    width: clamp(columns, 60, 110),
    height: Math.max(rows, 24) - 1,
    colour: outputHasColour(),
  };
  const { bestTimeFor } = await import("../history/current-findings.js");
  return printLines(reviewLines(messages, game, judged, page, await bestTimeFor(messages, game.summary)));
}
