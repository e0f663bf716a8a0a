import type { BoardTry } from "../../history/friends/board-table.js";
import type { Catalogues } from "../../i18n/en/all.js";
import { describeTry } from "../../wording/friends.js";
import { table } from "../text.js";

const COLUMNS = ["place", "name", "result", "id", "notes"] as const;

/** A board's table: its heading, and then a line for each try. */
export function boardTableLines(say: Catalogues, tries: readonly BoardTry[]): string[] {
  const rows = [
    say.friends.columns,
    ...tries.map((each, index) => ({ ...describeTry(say, each, index), id: each.game.summary.id })),
  ];
  const cells = rows.map((row) => COLUMNS.map((column) => row[column]));
  return table(cells, ["right"]);
}
