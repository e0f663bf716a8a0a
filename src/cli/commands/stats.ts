import { Command } from "commander";
import { localeIsUtf8 } from "../../node/locale.js";
import { messagesFor, withExamples } from "../flags.js";
import { print, printLines } from "../io.js";

export function command(): Command {
  return withExamples(new Command("stats"), [
    ["saper stats", "how you are doing at each level"],
    ["saper stats --json", "the same figures, for a script"],
  ])
    .description("show win rates, streaks, best times, trends and the most frequent mistakes")
    .option("--json", "an array with an object for each level and mode")
    .action(showStats);
}

async function showStats({ json }: { readonly json?: boolean }, self: Command): Promise<void> {
  const { openHistory } = await import("../history-store.js");
  const { statistics } = await import("../../history/stats.js");
  const messages = messagesFor(self);
  const { store, games } = await openHistory(messages);
  const stats = statistics(games, await store.findings());
  if (json) return print(`${JSON.stringify(stats, (_, value) => value ?? null)}\n`);

  const { statsLines } = await import("../../terminal/reports/stats.js");
  const width = process.stdout.columns || 80;
  return printLines(statsLines(messages, stats, { width, unicode: localeIsUtf8() }));
}
