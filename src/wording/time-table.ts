import type { ReportWords } from "../i18n/en/report.js";
import { TIME_PARTS, type TimePartName } from "../review/time-parts.js";

/** A game's time, or the mean time of some games, with the parts that add up to it. */
export interface SplitTime {
  readonly timeMs: number;
  readonly partMs: Readonly<Record<TimePartName, number>>;
}

/** The parts of the time as rows, with a column for each game or set of games. The last row is the whole. */
export interface TimeTable {
  readonly title: string;
  readonly headings: readonly string[];
  readonly rows: readonly {
    readonly part?: TimePartName;
    readonly label: string;
    readonly cells: string[];
  }[];
  /** What the last columns show, for drawing them as bars. */
  readonly times: readonly SplitTime[];
  readonly note: string;
}

/** Less than this would be shown as no time at all. */
export const LEAST_SHOWN_MS = 50;

/** A row for each part and one for the whole. With `countOf`, a part's row starts with how many there were. */
export function timeRows(
  say: ReportWords,
  times: readonly SplitTime[],
  countOf?: (part: TimePartName) => string,
): TimeTable["rows"] {
  const hasBreaks = times.some(({ partMs }) => partMs.breaks >= LEAST_SHOWN_MS);
  const parts = TIME_PARTS.filter((part) => part !== "breaks" || hasBreaks).map((part) => ({
    part,
    label: say.timeParts[part],
    cells: [...(countOf ? [countOf(part)] : []), ...times.map(({ partMs }) => say.tenths(partMs[part]))],
  }));
  const whole = [...(countOf ? [""] : []), ...times.map(({ timeMs }) => say.tenths(timeMs))];
  return [...parts, { label: say.wholeGame, cells: whole }];
}
