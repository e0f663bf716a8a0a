import { counted } from "./grammar.js";

export const history = {
  lists: { ranking: "Best times", all: "All games" },
  columns: {
    place: "#",
    time: "Time",
    speed: "Speed",
    efficiency: "Efficiency",
    date: "Date",
    id: "ID",
    level: "Level",
    mode: "Mode",
    result: "Result",
    notes: "Notes",
  },
  speedMeaning: "Speed is in 3BV/s: the clicks that a board needs without flags, divided by your time.",
  group: (level: string, mode: string) => `${level}, ${mode}`,
  graded: (mode: string, grade: number) => `${mode}, difficulty ${grade}`,
  customLevel: (custom: string, board: string) => `${custom} (${board})`,
  more: (count: number) => `and ${count} more`,

  noGames: "No games yet. Play one, and it will be kept here.",
  noWins:
    "No best times yet. Win a game outside the course, without a hint or an undo, and your time will appear here.",
  onlyImportedTimes:
    "All your best times are from imported games, and this list has only games played in Saper.",
  seeAll: '"saper history --all" lists every game, not only your best times.',
  noneBetween: "No games on those dates.",
  seeFastest:
    '"saper history --imported" counts your imported games too, and "saper history --all --sort time" lists every win.',
  noneWithoutFlags: "No games without flags fit that choice.",
  noWinsFound: "No wins to list.",
  noGamesAt: (level: string) => `No games yet at the level ${level}.`,
  noWinsAt: (level: string) => `No best times yet at the level ${level}.`,

  reasons: {
    hint: "hint or odds",
    undo: "undo",
    seed: "seed",
    "given-board": "shared board",
    retry: "second try",
    "daily-again": "daily board again",
    lesson: "course",
    "daily-late": "played on a later day",
    imported: "imported",
    "known-board": "known board",
    cheat: "cheat",
    "other-rules": "non-standard rules",
    guest: "someone else's",
  },
  unranked: (reasons: readonly string[]) => `not for best times: ${reasons.join(", ")}`,
  daily: (date: string) => `daily ${date}`,
  dateUnknown: "date unknown",
  importedFrom: (format: string) => `imported from ${format}`,

  damaged: (file: string, count: number, lines: string) =>
    `${file}: skipped ${counted(count, "damaged line")} (${lines}). The rest was read, and nothing was changed.`,
  unknown: (file: string, count: number, lines: string) =>
    `${file}: skipped ${counted(count, "line")} with a value that this Saper does not know (${lines}). Nothing was changed; a newer Saper may read it all.`,
  newer: (file: string, count: number, lines: string) =>
    `${file}: skipped ${counted(count, "line")} from a newer Saper (${lines}). Nothing was changed; update Saper to read it all.`,
};
