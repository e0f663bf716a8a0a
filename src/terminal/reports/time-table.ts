import type { TimeTable } from "../../wording/time-table.js";
import { table, textWidth, wrap } from "../text.js";

/** The headings and the rows. Where they are too wide, each row is wrapped like a sentence. */
export function timeTableLines({ headings, rows }: TimeTable, width: number): string[] {
  const cells = [["", ...headings], ...rows.map((row) => [row.label, ...row.cells])];
  const lines = table(cells, ["left", ...headings.map(() => "right" as const)]);
  if (lines.every((line) => textWidth(line) <= width)) return lines;
  return cells.flatMap((row) => wrap(row.filter(Boolean).join(" | "), width));
}
