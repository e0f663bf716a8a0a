import { dayTables } from "../../history/friends/day-tables.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { PageApp } from "../app.js";
import { useStored } from "../views/hooks.js";
import { BoardTable } from "./board-table.js";

/** How the player and their friends did on a day's boards. It is nothing until a friend's link has come. */
export function DayTables({ app, date }: { app: PageApp; date: string }) {
  const { friends, words } = CATALOGUES[app.language];
  const { value: tables = [] } = useStored(app, () => dayTables(app.store, date));
  return (
    <>
      {tables.map(({ level, tries }) => (
        <section class="card friends-card" key={level}>
          <h2>
            {friends.todays} <span class="aside">{words.levels[level]}</span>
          </h2>
          <BoardTable app={app} tries={tries} />
        </section>
      ))}
    </>
  );
}
