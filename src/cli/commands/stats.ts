import { Command } from "commander";
import type { GameFilter } from "../../history/queries/filter.js";
import { type GlobalFlags, messagesFor, withExamples } from "../flags.js";
import { filterOf, withFilterFlags } from "../history/flags.js";
import { print, printLines } from "../io.js";

interface Flags extends GameFilter {
  readonly json?: boolean;
}

export function command(): Command {
  return withExamples(withFilterFlags(new Command("stats")), [
    ["saper stats", "what to work on, and how you are doing at each level"],
    ["saper stats --level hard", "that level in full, with its charts"],
    ["saper stats --level hard --since 2026-12-01", "only those games"],
    ["saper stats --json", "the same figures, for a script"],
  ])
    .description("show what to work on, win rates, best times and trends")
    .option("--json", "an array with an object for each level, mode and grade")
    .action(showStats);
}

async function showStats(flags: Flags, self: Command): Promise<void> {
  const filter = filterOf(flags);
  const { openHistory } = await import("../history/store.js");
  const { currentFindings, passingGames } = await import("../history/current-findings.js");
  const { isCounted, statistics } = await import("../../history/queries/stats.js");
  const { withStatsWords } = await import("../../wording/stats.js");
  const messages = withStatsWords(messagesFor(self));
  const { store, games: all } = await openHistory(messages);
  const games = await passingGames(messages, store, all, filter);
  const found = statistics(games, await currentFindings(messages, store, games.filter(isCounted)));
  if (flags.json) {
    const groups = found.groups.map(({ stats }) => stats);
    return print(`${JSON.stringify(groups, (_, value) => value ?? null)}\n`);
  }
  if (games.length === 0 && all.length > 0) return printLines([messages.stats.noMatch]);

  const { statsLines } = await import("../../terminal/reports/stats.js");
  const look = {
    width: process.stdout.columns || 80,
    height: process.stdout.rows,
    hasCharts: !self.optsWithGlobals<GlobalFlags>().plain,
    isSummary: filter.level === undefined,
    nowMs: Date.now(),
    example: await (await import("../history/example.js")).exampleSentences(messages, store, found.advice),
    showsEveryBoard: filter.level === "custom",
  };
  return printLines(statsLines(messages, found, look));
}
