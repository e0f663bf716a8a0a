import { counted, listed } from "./grammar.js";

const unrankedReasons = {
  hint: "a hint or the odds were shown",
  undo: "a move was taken back",
  seed: "its seed makes the board known",
  "given-board": "the board was given, not dealt",
  retry: "it is a retry",
  "daily-again": "it is a second try at the daily board",
  imported: "it was played in another program",
};

/** A game in progress and its end, in any front end. */
export const play = {
  menu: {
    play: "Play",
    history: "History",
    exit: "Exit",
    continue: "Continue",
    daily: "Daily board",
    back: "Back",
    newGame: "New game",
    statistics: "Statistics",
    settings: "Settings",
    help: "Help",
  },
  labels: { language: "Language", theme: "Theme", keys: "Keys", mouse: "Mouse" },
  willAbandon: "A new game gives up the one in progress.",
  dailyMeaning: "One no-guess board a day, the same for everyone. Only the first try is ranked.",
  level: "Level",
  mode: "Mode",
  modeMeanings: {
    "no-guess": "The first cell opens an area, and logic alone wins.",
    modern: "Random mines. The first cell opens an area.",
    classic: "Random mines. The first cell is only safe.",
  },
  custom: { width: "Width", height: "Height", mines: "Mines" },
  givenBoard: "Given board",
  minesLeft: "Mines left",
  paused: "Paused",
  dealing: "Dealing…",
  thinking: "Thinking…",
  startAt: (cell: string) => `Start at ${cell}.`,
  firstCellIsSafe: "Open any cell: the first is never a mine.",
  firstCellIsAGuess: "This layout is fixed, so the first cell is a guess.",
  nothingToUndo: "There is no move to take back.",
  unranked: (reason: keyof typeof unrankedReasons) => `This game is not ranked: ${unrankedReasons[reason]}.`,
  notSaved: (cause: string) => `Could not save the game: ${cause}`,
  estimated: "The position is too tangled to count exactly, so the odds are estimates.",
  hint: {
    safeExists: "There is a safe move: you need not guess.",
    safeAt: (cell: string) => `${cell} is safe.`,
    noSafeMove: "No cell is provably safe: you must guess.",
    safest: (cell: string, risk: string) => `The safest cell is ${cell}, with a ${risk} risk.`,
    aFlagIsWrong: "One of your flags is wrong.",
    wrongFlags: (cells: readonly string[]) =>
      cells.length === 1 ? `The flag at ${cells[0]} is wrong.` : `The flags at ${listed(cells)} are wrong.`,
    unprovenFlags: (cells: readonly string[]) =>
      `Nothing proves the ${cells.length === 1 ? "flag" : "flags"} at ${listed(cells)}, which may be wrong.`,
  },
  won: "You win!",
  lost: "BOOM!",
  newBest: "A new best: place 1 in the ranking!",
  place: (place: number, of: number) => `Place ${place} of ${of} in the ranking.`,
  code: "Board code",
  figures: {
    time: "Time",
    bbbv: "3BV",
    bbbvPerSecond: "3BV/s",
    efficiency: "Efficiency",
    estimatedTime: "Estimated time",
    openings: "Openings",
    islands: "Islands",
    clicks: "Clicks",
  },
  clicks: (left: number, right: number, chords: number) =>
    `${left} left, ${right} right, ${counted(chords, "chord")}`,
};
