import { LEVEL_NAMES, levelOf } from "../../../board/levels.js";
import { MODES } from "../../../board/modes.js";
import { newestFirst, rank } from "../../../history/ranking.js";
import type { GameSummary } from "../../../history/record.js";
import { statistics } from "../../../history/stats.js";
import { localDateTime } from "../../../i18n/describe-history.js";
import type { Messages } from "../../../i18n/en/index.js";
import type { Findings } from "../../../review/verdict.js";
import { rankingLines } from "../../reports/ranking.js";
import { type StatsLook, statsLines } from "../../reports/stats.js";
import { pad, textWidth } from "../../text.js";

/** A list whose lines are made only when they are shown: it may have 100,000. */
export interface List {
  readonly length: number;
  readonly width: number;
  /** Stays in place above the lines. */
  readonly header?: string;
  line(index: number): string;
  game(index: number): GameSummary | undefined;
}

const PLACES_SHOWN = 20;

export function rankingList(messages: Messages, games: readonly GameSummary[]): List {
  const selection = { limit: PLACES_SHOWN };
  const lines = rankingLines(messages, games, selection);
  const byId = new Map(rank(games, selection).flatMap((group) => group.games.map((game) => [game.id, game])));
  // A line of the ranking ends with its game's id.
  return { ...listOf(lines), game: (index) => byId.get(lines[index]?.split(" ").at(-1) ?? "") };
}

export function statsList(
  messages: Messages,
  games: readonly GameSummary[],
  findings: ReadonlyMap<string, Findings>,
  look: StatsLook,
): List {
  return listOf(statsLines(messages, statistics(games, findings), look));
}

/** Narrower than the command's table, to fit 80 columns in every language: no ids and no notes. */
export function gameList({ words, history }: Messages, all: readonly GameSummary[]): List {
  if (all.length === 0) return listOf([history.noGames]);
  const games = newestFirst(all);
  const { date, level, mode, result, time } = history.columns;
  const widths = [
    [localDateTime(0)],
    [level, "1000x1000", ...LEVEL_NAMES.map((name) => words.levels[name])],
    [mode, ...MODES.map((name) => words.modes[name])],
    [result, ...Object.values(words.results)],
    [words.seconds(9_999_999)],
  ].map((texts) => Math.max(...texts.map(textWidth)));
  const row = (texts: readonly string[]) =>
    texts.map((text, at) => pad(text, widths[at], at === texts.length - 1 ? "right" : "left")).join("  ");
  const header = row([date, level, mode, result, time]);
  return {
    length: games.length,
    width: textWidth(header),
    header,
    game: (index) => games[index],
    line(index) {
      const game = games[index];
      const named = levelOf(game);
      const board = named === "custom" ? `${game.width}x${game.height}` : words.levels[named];
      return row([
        localDateTime(game.startedAt),
        board,
        words.modes[game.mode],
        words.results[game.result],
        words.seconds(game.timeMs),
      ]);
    },
  };
}

function listOf(lines: readonly string[]): List {
  const width = lines.reduce((widest, line) => Math.max(widest, textWidth(line)), 0);
  return { length: lines.length, width, line: (index) => lines[index], game: () => undefined };
}
