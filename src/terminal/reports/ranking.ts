import { type Column, cellText, gameColumns, isNumeric, rankingColumns } from "../../app/history/columns.js";
import type { RankingGroup } from "../../history/queries/ranking.js";
import type { GameSummary } from "../../history/record.js";
import { cataloguesOf } from "../../i18n/catalogues.js";
import type { Messages } from "../../i18n/en/index.js";
import { describeGroup } from "../../wording/history.js";
import { pad, textWidth } from "../text.js";

/** Games as lines of aligned columns. A column is as wide as the games that it has been fitted to need. */
export class GameTable {
  private readonly messages: Messages;
  private readonly columns: readonly Column[];
  private readonly widths: number[];

  constructor(messages: Messages, columns: readonly Column[]) {
    this.messages = messages;
    this.columns = columns;
    this.widths = columns.map((column) => textWidth(cataloguesOf(messages).history.columns[column]));
  }

  get width(): number {
    return this.widths.reduce((sum, width) => sum + width + 2, -2);
  }

  get header(): string {
    return this.lineOf((column) => cataloguesOf(this.messages).history.columns[column]);
  }

  fit(game: GameSummary, index: number): void {
    this.columns.forEach((column, at) => {
      this.widths[at] = Math.max(this.widths[at], textWidth(cellText(this.messages, column, game, index)));
    });
  }

  line(game: GameSummary, index: number): string {
    return this.lineOf((column) => cellText(this.messages, column, game, index));
  }

  private lineOf(textOf: (column: Column) => string): string {
    const cells = this.columns.map((column, at) =>
      pad(textOf(column), this.widths[at], isNumeric(column) ? "right" : "left"),
    );
    return cells.join("  ").trimEnd();
  }
}

/** The best wins of each level and mode, under their headings. */
export function rankingLines(messages: Messages, groups: readonly RankingGroup[]): string[] {
  // One table for all groups, so that the columns line up down the whole page.
  const table = new GameTable(messages, [...rankingColumns(), "id"]);
  for (const group of groups) for (const [index, game] of group.games.entries()) table.fit(game, index);
  return groups.flatMap((group, at) => {
    const body = [table.header, ...group.games.map((game, index) => table.line(game, index))];
    if (group.total > group.games.length)
      body.push(cataloguesOf(messages).history.more(group.total - group.games.length));
    return [...(at > 0 ? [""] : []), describeGroup(messages, group), ...body.map((line) => `  ${line}`)];
  });
}

/** A line for each game, under a header. They are made as they are wanted, since there may be millions. */
export function* gameLines(
  messages: Messages,
  games: readonly GameSummary[],
  order: string,
  width: number,
): Generator<string> {
  const fitted = (columns: readonly Column[]) => {
    const table = new GameTable(messages, columns);
    for (const [index, game] of games.entries()) table.fit(game, index);
    return table;
  };
  const columns: Column[] = [...gameColumns(order).toSpliced(1, 0, "id"), "notes"];
  const whole = fitted(columns);
  // In a narrow window the mode gives way, as it does in the full screen.
  const table = whole.width <= width ? whole : fitted(columns.filter((column) => column !== "mode"));
  yield table.header;
  for (const [index, game] of games.entries()) yield table.line(game, index);
}
