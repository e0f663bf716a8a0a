import { newestFirst, rank, type Selection } from "../../history/ranking.js";
import type { GameSummary } from "../../history/record.js";
import {
  describeGroup,
  describeLevel,
  describeNoGames,
  describeNotes,
  describeNoWins,
  describeSpeed,
  localDateTime,
} from "../../i18n/describe-history.js";
import type { Messages } from "../../i18n/en/index.js";
import { table } from "../text.js";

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

/** Every game, newest first. */
export function gameLines(
  messages: Messages,
  games: Iterable<GameSummary>,
  selection: Selection = {},
): string[] {
  const { words, history } = messages;
  const chosen = newestFirst(games, { level: selection.level });
  if (chosen.length === 0) return [describeNoGames(messages, selection.level)];

  const rows = chosen
    .slice(0, selection.limit)
    .map((game) => [
      localDateTime(game.startedAt),
      game.id,
      describeLevel(messages, game),
      words.modes[game.mode],
      words.results[game.result],
      words.seconds(game.timeMs),
      describeNotes(messages, game),
    ]);
  const { date, id, level, mode, result, time, notes } = history.columns;
  const titles = [date, id, level, mode, result, time, notes];
  const lines = table([titles, ...rows], ["left", "left", "left", "left", "left", "right"]);
  return chosen.length > rows.length ? [...lines, history.more(chosen.length - rows.length)] : lines;
}
