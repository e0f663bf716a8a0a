import { clamp } from "../../base/clamp.js";
import type { GroupStats } from "../../history/stats.js";
import { describeGroup } from "../../i18n/describe-history.js";
import { describeFigures, describeLosses, describeMissed, type Tally } from "../../i18n/describe-stats.js";
import type { Messages } from "../../i18n/en/index.js";
import { pad, table, textWidth } from "../text.js";

const CHART_ROWS = 3;
/** A character for each height that a bar can have within one row, from empty to full. */
const BLOCKS = " ▁▂▃▄▅▆▇█";
const ASCII_BLOCKS = " .:#";
const INDENT = "  ";

export interface StatsLook {
  readonly width: number;
  readonly unicode: boolean;
}

/** Each level and mode under its heading: the figures, a chart of recent times, and the mistakes. */
export function statsLines(messages: Messages, stats: readonly GroupStats[], look: StatsLook): string[] {
  if (stats.length === 0) return [messages.stats.noGames];
  const { labels } = messages.stats;
  const labelWidth = Math.max(...Object.values(labels).map(textWidth)) + 2;
  const labelled = (label: string, lines: readonly string[]) =>
    lines.map((line, index) => INDENT + pad(index === 0 ? label : "", labelWidth) + line);
  const chartLook = { ...look, width: look.width - INDENT.length - labelWidth };

  return stats.flatMap((group, index) => [
    ...(index > 0 ? [""] : []),
    describeGroup(messages, group),
    ...describeFigures(messages, group).flatMap(([label, text]) => labelled(label, [text])),
    ...labelled(labels.recentTimes, chartLines(messages, group.recentTimesMs, chartLook)),
    ...labelled(labels.losses, tallyLines(describeLosses(messages, group))),
    ...labelled(labels.missed, tallyLines(describeMissed(messages, group))),
  ]);
}

function tallyLines(tallies: readonly Tally[]): string[] {
  return table(
    tallies.map(({ name, count }) => [String(count), name]),
    ["right"],
  );
}

/** A bar for each of the latest times that fit, with the slowest and the fastest written at the side. */
function chartLines(
  { words }: Messages,
  timesMs: readonly number[],
  { width, unicode }: StatsLook,
): string[] {
  if (timesMs.length < 2) return [];
  const room = width - textWidth(words.seconds(Math.max(...timesMs))) - 2;
  if (room < 2) return [];
  const shown = timesMs.slice(-room);
  const fastest = Math.min(...shown);
  const slowest = Math.max(...shown);
  const blocks = unicode ? BLOCKS : ASCII_BLOCKS;
  const full = blocks.length - 1;
  // The fastest time keeps the lowest bar, so that no game looks like a gap.
  const heights = shown.map(
    (ms) => 1 + Math.round(((ms - fastest) / (slowest - fastest || 1)) * (CHART_ROWS * full - 1)),
  );

  const rows = Array.from({ length: CHART_ROWS }, (_, row) => {
    const floor = (CHART_ROWS - 1 - row) * full;
    return ["", heights.map((height) => blocks[clamp(height - floor, 0, full)]).join("")];
  });
  rows[0][0] = words.seconds(slowest);
  rows[CHART_ROWS - 1][0] = words.seconds(fastest);
  return table(slowest > fastest ? rows : rows.slice(-1), ["right"]);
}
