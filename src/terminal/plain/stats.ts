import { StatisticsModel } from "../../app/history/statistics.js";
import type { GameSummary } from "../../history/record.js";
import { describeGroup } from "../../wording/history.js";
import { describePoint } from "../../wording/stats.js";
import type { MenuEntry } from "../app.js";
import { backEntry } from "../menus.js";
import { Progress } from "../progress.js";
import { statsLines } from "../reports/stats.js";
import type { PlainHost } from "./host.js";

/** The statistics in sentences, and then a menu of where they lead. */
export async function showStats(host: PlainHost, games: readonly GameSummary[]): Promise<void> {
  const model = new StatisticsModel(host);
  const { stats, proofs, play } = model.messages;
  const progress = new Progress();
  const { onChange } = host;
  host.onChange = () => {
    const { updating } = model;
    if (updating) progress.update(() => stats.updating(updating.done, updating.total));
  };
  await model.show(games);
  host.onChange = onChange;
  progress.clear();
  if (model.problem) host.dialogue.warn(model.problem);
  if (!model.statistics) return;
  host.dialogue.say(
    ...statsLines(host.messages, model.statistics, {
      width: process.stdout.columns || 80,
      height: process.stdout.rows,
      hasCharts: false,
      nowMs: host.services.clock.date(),
    }),
    "",
  );

  const pattern = model.advice?.pattern;
  const entries: MenuEntry[] = pattern
    ? [
        {
          label: stats.advice.practise,
          detail: proofs.patterns[pattern],
          choose: () => model.practise(pattern),
        },
        {
          label: stats.advice.explain,
          detail: proofs.patterns[pattern],
          choose: () => model.explain(pattern),
        },
      ]
    : [];
  for (const group of model.main) {
    const trend = group.chart?.trend;
    if (!trend) continue;
    const title = describeGroup(host.messages, group.report.stats);
    const bests = trend.points
      .filter(({ isBest }) => isBest)
      .map((point) => ({
        label: describePoint(model.messages, trend.figure, point),
        async choose() {
          group.choose(point);
          await group.act("review");
          if (group.problem) host.dialogue.say(group.problem);
        },
      }));
    const menu = () => ({ title, entries: [...bests, backEntry(host)] });
    entries.push({ label: stats.chart.bests, detail: title, choose: () => host.showMenu(menu) });
  }
  const showExample = async () => {
    await model.showExample();
    if (model.problem) host.dialogue.say(model.problem);
  };
  // It comes after Back, so that the other entries keep their numbers.
  const example = model.hasExample ? [{ label: stats.advice.example, choose: showExample }] : [];
  if (entries.length + example.length === 0) return;
  await host.runMenu(() => ({
    title: play.menu.statistics,
    entries: [...entries, backEntry(host), ...example],
  }));
}
