import { counted } from "./grammar.js";

/** What a review says beyond its verdicts: the time, the clicks and the figures. */
export const report = {
  sections: { mistakes: "Mistakes", time: "Time", clicks: "Clicks", figures: "For experts" },
  tenths: (ms: number) => `${(ms / 1000).toFixed(1)} s`,
  at: (time: string) => `at ${time}`,
  risk: (percent: string) => `${percent} risk`,
  explained: (figure: string, meaning: string) => `${figure} (${meaning})`,
  list: (label: string, items: readonly string[]) => `${label}: ${items.join(", ")}`,

  forcedGuesses: "Unavoidable guesses",
  slowMoments: "Slow moments",
  wastedClicks: "Wasted clicks",
  badLuck: "Bad luck",
  noMistakes: "No mistakes.",
  toStart: "To the start",
  previousStop: "Previous key moment",
  nextStop: "Next key moment",
  keys: {
    report: "full report",
    practise: "practise",
    par: "solution",
    clicks: "clicks",
    stop: "key moment",
  },
  slowMoment: (extra: string) => `That was right, but ${extra} slower than usual.`,
  slowChord: (opened: string, extra: string) =>
    `That opened ${opened}. It was right, but ${extra} slower than usual.`,

  whereTimeWent: "Where the time went",
  lostAt: (time: string) => `Lost at ${time}.`,
  timeParts: {
    "short-steps": "One-cell moves",
    "longer-moves": "Nearby moves",
    jumps: "Jumps",
    patterns: "Patterns",
    guesses: "Guesses",
    "idle-clicks": "Clicks that did nothing",
    breaks: "Breaks",
  },
  wholeGame: "Whole game",
  besideBest: (value: string, best: string) => `${value} (best ${best})`,
  timeColumns: { count: "How many", thisGame: "This game", best: "Your best games" },
  occurrences: (pattern: string, count: number) => (count > 1 ? `${pattern} x${count}` : pattern),
  slowPatterns: "Patterns that cost time",
  guessMethod: "A flag counts as a guess if the numbers had not yet proven it.",
  timeMethod: "Easy moves go by distance: one cell, nearby (up to four cells), or a jump (further).",
  bestMethod: (time: string) => `In your best games, a board like this one takes you about ${time}.`,
  timeUnmeasured: "This game is too short to tell where its time went.",
  examples: {
    idleClick: (time: string) => `At ${time}, this click changed nothing, and it held up the next move.`,
    needlessJump: (time: string, cell: string, near: string) =>
      `At ${time}, there was a jump to ${cell}, though ${near} was an easy move close by.`,
    slowJump: (time: string, cell: string) => `At ${time}, the move on ${cell} came after a long search.`,
  },
  showPath: "Show the mouse's path",

  clicksMade: "Clicks made",
  idleClicks: (count: number) => `${counted(count, "click")} changed nothing.`,
  unusedFlags: (count: number) =>
    `${counted(count, "click")} went on flags that were never used to open around a number.`,
  noneWasted: "No click was wasted.",
  wasted: {
    idle: (time: string) => `At ${time}, this click changed nothing.`,
    flag: (time: string) =>
      `At ${time}, this click went on a flag that was never used to open around a number.`,
  },
  forWholeBoard: "ZiNi and par are for the whole board.",
  noPar: "This board is too large for ZiNi and par.",
  parOfWholeBoard: (par: number) =>
    `Saper clears the whole board in ${counted(par, "click")}. That is called par.`,
  playPar: "Watch Saper's solution",
  backToGame: "Back to the game",
  parClick: (number: number, of: number, action: string, cell: string) =>
    `Saper's solution, click ${number} of ${of}: ${action} ${cell}.`,
  parDone: (par: number, made: number) =>
    `Saper's solution takes ${counted(par, "click")}. This game took ${made}.`,

  labels: { zini: "ZiNi", par: "Par", rqp: "RQP", stnb: "STNB", path: "Path", flags: "Flags used" },
  cells: (count: number, isLeast: boolean) => `${isLeast ? "at least " : ""}${counted(count, "cell")}`,
  meanings: {
    time: "from the first cell opened to the end",
    bbbv: "the fewest left clicks that clear the board",
    bbbvPerSecond: "the speed: 3BV divided by the time",
    efficiency: "3BV divided by clicks; chords can take it over 100%",
    estimatedTime: "the whole board, at this pace",
    zini: "the usual estimate of the fewest clicks, using flags",
    par: "the fewest clicks that Saper finds, knowing the mines",
    rqp: "time squared, divided by 3BV; lower is better",
    stnb: "speed, on one scale for three levels; higher is better",
    path: "how far the pointer travelled",
    flags: "with none, it is a no-flag game, or NF",
    openings: "areas that one click opens",
    islands: "groups of numbers that touch no opening",
  },

  more: (count: number) => `… and ${count} more`,
  legend: "X is the move made, S is safe, M is certainly a mine, and ? is the best guess.",
  tryAgainWith: 'To try again from moment N above, add --retry N. To watch it, write "replay" for "review".',
  practiseWith: (pattern: string) => `To practise: saper drill --pattern ${pattern}`,
  columns: { time: "Time", action: "Move", cell: "Cell", verdict: "Verdict", risk: "Odds" },
};

export type ReportWords = typeof report;
