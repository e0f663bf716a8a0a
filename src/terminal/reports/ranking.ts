import { rank, type Selection } from "../../history/ranking.js";
import type { GameSummary } from "../../history/record.js";
import {
  describeGroup,
  describeLevel,
  describeMode,
  describeNotes,
  describeNoWins,
  describeSpeed,
  localDateTime,
} from "../../i18n/describe-history.js";
import type { Messages } from "../../i18n/en/index.js";
import { pad, table, textWidth } from "../text.js";

const SHOWN_OF_EACH_GROUP = 20;

/** The best wins of each level and mode, under their headings. */
export function rankingLines(
  messages: Messages,
  games: Iterable<GameSummary>,
  { level, limit = SHOWN_OF_EACH_GROUP }: Selection = {},
): string[] {
  const groups = rank(games, { level, limit });
  if (groups.length === 0) return [describeNoWins(messages, level)];

  const { columns, more } = messages.history;
  const rows = groups.flatMap((group) =>
    group.games.map((game, index) => [
      String(index + 1),
      messages.words.seconds(game.timeMs),
      describeSpeed(messages, game),
      localDateTime(game.startedAt),
      game.id,
    ]),
  );
  // One table for all groups, so that the columns line up down the whole page.
  const titles = [columns.place, columns.time, columns.speed, columns.date, columns.id];
  const [header, ...lines] = table([titles, ...rows], ["right", "right", "right"]);

  let taken = 0;
  return groups.flatMap((group, index) => {
    const shown = group.games.length;
    taken += shown;
    const body = [header, ...lines.slice(taken - shown, taken)];
    if (group.total > shown) body.push(more(group.total - shown));
    return [...(index > 0 ? [""] : []), describeGroup(messages, group), ...body.map((line) => `  ${line}`)];
  });
}

/** A line for each game, under a header. They are made as they are wanted, since there may be millions. */
export function* gameLines(messages: Messages, games: readonly GameSummary[]): Generator<string> {
  const { words, history } = messages;
  const { date, id, level, mode, result, time, speed, notes } = history.columns;
  const titles = [date, id, level, mode, result, time, speed, notes];
  const cellsOf = (game: GameSummary) => [
    localDateTime(game.startedAt),
    game.id,
    describeLevel(messages, game),
    describeMode(messages, game),
    words.results[game.result],
    words.seconds(game.timeMs),
    describeSpeed(messages, game),
    describeNotes(messages, game),
  ];
  let widths = titles.map(textWidth);
  for (const game of games) widths = cellsOf(game).map((cell, at) => Math.max(textWidth(cell), widths[at]));
  const lineOf = (cells: string[]) =>
    cells
      .map((cell, at) =>
        pad(cell, widths[at], titles[at] === time || titles[at] === speed ? "right" : "left"),
      )
      .join("  ")
      .trimEnd();
  yield lineOf(titles);
  for (const game of games) yield lineOf(cellsOf(game));
}
