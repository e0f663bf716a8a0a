import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { LEVEL_NAMES } from "../../board/levels.js";
import { newestFirst, type RankingGroup, rank, type Selection } from "../../history/ranking.js";
import type { GameSummary } from "../../history/record.js";
import {
  describeDamage,
  describeGroup,
  describeLevel,
  describeNoGames,
  describeNotes,
  describeNoWins,
  describeSpeed,
  localDateTime,
} from "../../i18n/describe-history.js";
import type { PageApp } from "../app.js";
import { makeRoute } from "../route.js";
import { exportHistory, importFiles } from "../transfer.js";
import type { Wording } from "../wording.js";
import { Button, FileButton, Segments } from "./controls.js";
import { useStored } from "./hooks.js";
import { Icon } from "./icons.js";

const LISTS = ["ranking", "all"] as const;
const FILTERS = [...LEVEL_NAMES, "custom"] as const;
const FIRST_SHOWN = 20;
const MORE_SHOWN = 200;

export function HistoryPage({ app }: { app: PageApp }) {
  const { say } = app;
  const words = say.web.history;
  const [list, setList] = useState<(typeof LISTS)[number]>("ranking");
  const [level, setLevel] = useState<Selection["level"]>();
  const { value, error } = useStored(app, () => app.store.list());
  const List = list === "ranking" ? Ranking : AllGames;

  return (
    <>
      <div class="filters">
        <Segments
          label={say.play.menu.history}
          options={LISTS}
          chosen={list}
          nameOf={(name) => say.history.lists[name]}
          onChoose={setList}
        />
        <select
          aria-label={say.play.level}
          onChange={({ currentTarget }) => setLevel(FILTERS[currentTarget.selectedIndex - 1])}
        >
          <option>{words.everyLevel}</option>
          {FILTERS.map((name) => (
            <option key={name}>{say.words.levels[name]}</option>
          ))}
        </select>
        <div class="actions">
          <FileButton label={words.import} onFiles={(files) => app.attempt(() => importFiles(app, files))} />
          <Button
            icon="download"
            label={words.export}
            disabled={!value?.games.length}
            onClick={() => app.attempt(() => exportHistory(app, value?.games.length ?? 0))}
          />
        </div>
      </div>
      {error && <p class="problem">{words.unread(app.causeOf(error))}</p>}
      {value?.damage.map((damage) => (
        <p class="problem" key={damage.file + damage.kind}>
          {describeDamage(say, damage)}
        </p>
      ))}
      {value && <List say={say} games={value.games} level={level} />}
      {value && <p class="aside">{app.isServed ? words.shared : words.local}</p>}
    </>
  );
}

interface ListProps {
  readonly say: Wording;
  readonly games: readonly GameSummary[];
  readonly level: Selection["level"];
}

function Ranking({ say, games, level }: ListProps) {
  const groups = rank(games, { level });
  if (groups.length === 0)
    return <p class="empty">{games.length > 0 ? describeNoWins(say, level) : describeNoGames(say)}</p>;
  const { place, time, speed, date } = say.history.columns;
  const table = (group: RankingGroup) => (
    <Games say={say} games={group.games} titles={[place, time, speed, date]} look="ranking">
      {(game, index) => [
        index + 1,
        say.words.seconds(game.timeMs),
        describeSpeed(say, game),
        localDateTime(game.startedAt),
      ]}
    </Games>
  );
  return (
    <div class="cards">
      {groups.map((group) => (
        <section class="card" key={describeGroup(say, group)}>
          <h2>{describeGroup(say, group)}</h2>
          {table(group)}
        </section>
      ))}
    </div>
  );
}

function AllGames({ say, games, level }: ListProps) {
  const chosen = newestFirst(games, { level });
  if (chosen.length === 0) return <p class="empty">{describeNoGames(say, level)}</p>;
  const { words, history } = say;
  const { date, level: board, result, time } = history.columns;
  const cells = (game: GameSummary) => [
    localDateTime(game.startedAt),
    <>
      {describeLevel(say, game)}{" "}
      <span>{[words.modes[game.mode], describeNotes(say, game)].filter(Boolean).join(" · ")}</span>
    </>,
    <span key="result" class={`result ${game.result}`}>
      {words.results[game.result]}
    </span>,
    words.seconds(game.timeMs),
  ];
  return (
    <div class="card">
      <Games say={say} games={chosen} titles={[date, board, result, time]} look="all-games">
        {cells}
      </Games>
    </div>
  );
}

interface GamesProps {
  readonly say: Wording;
  readonly games: readonly GameSummary[];
  readonly titles: readonly string[];
  readonly look: string;
  /** A game's cells, one for each title. */
  children(game: GameSummary, index: number): ComponentChildren[];
}

/** A table that grows on request, with a link to the review of each game that has its moves. */
function Games({ say, games, titles, look, children: cellsOf }: GamesProps) {
  const [limit, setLimit] = useState(FIRST_SHOWN);
  const { title } = say.review;
  return (
    <>
      <table class={look}>
        <thead>
          <tr>
            {titles.map((name) => (
              <th key={name}>{name}</th>
            ))}
            <th>
              <span class="unseen">{title}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {games.slice(0, limit).map((game, index) => (
            <tr key={game.id}>
              {cellsOf(game, index).map((cell, column) => (
                <td key={titles[column]}>{cell}</td>
              ))}
              <td>
                {game.bbbv !== undefined && (
                  <a
                    class="button round"
                    href={makeRoute({ page: "review", argument: game.id })}
                    title={title}
                    aria-label={title}
                  >
                    <Icon name="lens" />
                  </a>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {games.length > limit && (
        <button type="button" class="link more" onClick={() => setLimit(limit + MORE_SHOWN)}>
          {say.history.more(games.length - limit)}
          <Icon name="down" />
        </button>
      )}
    </>
  );
}
