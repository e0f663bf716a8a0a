import { Command } from "commander";
import { type GlobalFlags, messagesFor, withExamples } from "../flags.js";
import { print } from "../io.js";
import { isFullScreen, launch } from "../launch.js";

export function command(): Command {
  const daily = new Command("daily")
    .description("today's boards, your streak and the month")
    .option("--json", "print the streak, and each first try at a daily board, oldest first")
    .action(({ json }: { json?: boolean }) => {
      const flags = daily.optsWithGlobals<GlobalFlags>();
      if (json) return printRecord(daily);
      if (!flags.plain && !isFullScreen(flags)) {
        return import("../../terminal/plain/app.js").then(({ printToday }) => printToday(flags.lang));
      }
      return launch(flags, { kind: "screen", screen: { name: "today" } });
    });
  return withExamples(daily, [
    ["saper daily", "pick a board, or a day of the calendar"],
    ["saper daily --json", "the streak, for a script"],
    ["saper play --daily --level hard", "straight to one of today's boards"],
  ]);
}

async function printRecord(daily: Command): Promise<void> {
  const { utcDate } = await import("../../generator/daily-start.js");
  const { DailyRecord } = await import("../../history/queries/daily.js");
  const { openHistory } = await import("../history/store.js");
  const record = new DailyRecord((await openHistory(messagesFor(daily))).games);
  const days = record.firstTries.map(({ date, level, game: { result, timeMs, id } }) => ({
    date,
    level,
    result,
    timeMs,
    id,
  }));
  const streak = record.streak(utcDate(Date.now()));
  await print(`${JSON.stringify({ streak, bestStreak: record.bestStreak, days })}\n`);
}
