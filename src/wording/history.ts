import { printable } from "../base/text.js";
import { type BoardSpec, levelOf } from "../board/levels.js";
import { marksOf } from "../history/friends/linked-games.js";
import type { GameFilter } from "../history/queries/filter.js";
import type { GameGroup } from "../history/queries/groups.js";
import { type GameSummary, isGuest, speedOf, UNKNOWN_DATE } from "../history/record.js";
import type { Damage } from "../history/storage/store.js";
import { cataloguesOf } from "../i18n/catalogues.js";
import type { Messages } from "../i18n/en/index.js";

const DAMAGED_LINES_NAMED = 5;

/** A level by its name, and a custom board by its size and mines. */
export function describeLevel(messages: Messages, spec: BoardSpec): string {
  const { words, history } = cataloguesOf(messages);
  const level = levelOf(spec);
  return level === "custom"
    ? history.customLevel(words.levels.custom, words.board(spec))
    : words.levels[level];
}

export function describeGroup(messages: Messages, group: GameGroup): string {
  return cataloguesOf(messages).history.group(describeLevel(messages, group), describeMode(messages, group));
}

/** The mode, and the grade if one was asked for. */
export function describeMode(messages: Messages, { mode, grade }: Pick<GameGroup, "mode" | "grade">): string {
  const { words, history } = cataloguesOf(messages);
  return grade ? history.graded(words.modes[mode], grade) : words.modes[mode];
}

/** Whose game it is, such as "Ben's game"; undefined for the player's own. */
export function describeOwner(messages: Messages, game: GameSummary): string | undefined {
  const { friends } = cataloguesOf(messages);
  return isGuest(game) ? friends.gameOf(printable(game.player ?? friends.someone)) : undefined;
}

/** A guest's result has their name beside it, so that in a list it is not taken for the player's own. */
export function describeResult(messages: Messages, game: GameSummary): string {
  const { friends, words } = cataloguesOf(messages);
  const result = words.results[game.result];
  return isGuest(game) ? `${result} (${printable(game.player ?? friends.someone)})` : result;
}

/** A win's 3BV/s; empty where there is none. */
export function describeSpeed({ words }: Messages, game: GameSummary): string {
  const speed = speedOf(game);
  return speed === undefined ? "" : words.decimal(speed);
}

/**
 * Where a game came from and why it is not ranked; empty for an ordinary game. Nobody expects a guest's game to be
 * ranked, so it only says what help they had.
 */
export function describeNotes(messages: Messages, game: GameSummary): string {
  const { history, friends } = cataloguesOf(messages);
  const { daily, importedFrom, player } = game;
  if (isGuest(game)) {
    const marks = marksOf(game).map((mark) => friends.marks[mark]);
    return [daily && history.daily(daily), ...marks].filter(Boolean).join("; ");
  }
  const reasons = game.unranked.filter((reason) => reason !== "imported" || importedFrom === undefined);
  const notes = [
    daily && history.daily(daily),
    importedFrom && history.importedFrom(importedFrom),
    player,
    reasons.length > 0 && history.unranked(reasons.map((reason) => history.reasons[reason])),
  ];
  return printable(notes.filter(Boolean).join("; "));
}

/** What to say in place of an empty ranking. */
export function describeNoWins(
  messages: Messages,
  level: GameFilter["level"],
  hasImportedTimes: boolean,
): string {
  const { history, words } = cataloguesOf(messages);
  if (hasImportedTimes) return history.onlyImportedTimes;
  return level ? history.noWinsAt(words.levels[level]) : history.noWins;
}

/** What to say in place of an empty list of games. */
export function describeNoGames(messages: Messages, level?: GameFilter["level"]): string {
  const { history, words } = cataloguesOf(messages);
  return level ? history.noGamesAt(words.levels[level]) : history.noGames;
}

export function describeDamage(messages: Messages, { file, kind, lines }: Damage): string {
  const { history } = cataloguesOf(messages);
  const named = lines.slice(0, DAMAGED_LINES_NAMED).join(", ");
  return history[kind](
    printable(file),
    lines.length,
    lines.length > DAMAGED_LINES_NAMED ? `${named}…` : named,
  );
}

/** The local date and time as `2026-12-25 18:04`, which reads the same in every language and needs no Intl. */
export function localDateTime(ms: number): string {
  return `${localDate(ms)} ${localTime(ms)}`;
}

export function localDate(ms: number): string {
  const date = new Date(ms);
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

export function localTime(ms: number): string {
  const date = new Date(ms);
  return `${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}

function twoDigits(number: number): string {
  return String(number).padStart(2, "0");
}

/** When a game was played, in the given format, or that this is not known. */
export function describeDate(
  messages: Pick<Messages, "words">,
  { startedAt }: GameSummary,
  format = localDateTime,
): string {
  return startedAt === UNKNOWN_DATE ? cataloguesOf(messages).history.dateUnknown : format(startedAt);
}
