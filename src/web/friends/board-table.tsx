import type { BoardTry } from "../../history/friends/board-table.js";
import { isGuest } from "../../history/record.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import { describeTry } from "../../wording/friends.js";
import type { PageApp } from "../app.js";
import "../styles/pages.css";
import "../styles/board-table.css";
import { IconButton } from "../views/controls.js";

/** Each person's first try at a board, with a way to watch it and to review it. */
export function BoardTable({ app, tries }: { app: PageApp; tries: readonly BoardTry[] }) {
  const say = CATALOGUES[app.language];
  const words = say.friends;
  return (
    <table class="board-table">
      <thead class="unseen">
        <tr>
          <th>{words.columns.place}</th>
          <th>{words.columns.name}</th>
          <th>{words.columns.result}</th>
          <th>{words.watch}</th>
        </tr>
      </thead>
      <tbody>
        {tries.map((each, index) => {
          const { game } = each;
          const { place, name, result, notes } = describeTry(say, each, index);
          const isWon = game.summary.result === "won";
          return (
            <tr
              key={game.summary.id}
              data-own={!isGuest(game.summary) || undefined}
              data-won={isWon || undefined}
            >
              <td>
                <span class="place" data-place={isWon ? place : undefined}>
                  {place}
                </span>
              </td>
              <td class="who">
                <bdi>{name}</bdi>
                {notes && <span class="aside">{notes}</span>}
              </td>
              <td class="result">{result}</td>
              <td class="ways">
                <IconButton
                  icon="play"
                  label={words.watchGameOf(name)}
                  onClick={() => app.show({ name: "review", game, playsAtOnce: true })}
                />
                <IconButton
                  icon="lens"
                  label={words.reviewGameOf(name)}
                  onClick={() => app.show({ name: "review", game })}
                />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
