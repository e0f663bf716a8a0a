import { counted } from "./grammar.js";

/** What a review says beyond its verdicts: the time, the clicks and the figures. */
export const report = {
  sections: { mistakes: "Mistakes", time: "Time", clicks: "Clicks", figures: "Figures" },
  tenths: (ms: number) => `${(ms / 1000).toFixed(1)} s`,
  explained: (figure: string, meaning: string) => `${figure} (${meaning})`,
  list: (label: string, items: readonly string[]) => `${label}: ${items.join(", ")}`,

  forcedGuesses: "Forced guesses",
  slowMoments: "Slow moments",
  noMistakes: "No mistakes.",
  toStart: "To the start",
  previousStop: "Previous stop",
  nextStop: "Next stop",
  keys: { practise: "practise", par: "par", clicks: "clicks", stop: "stop" },
  slowMoment: (time: string, action: string, cell: string, extra: string) =>
    `${time}, ${action} ${cell}: safe, but ${extra} slower than usual.`,

  whereTimeWent: "Where the time went",
  timeParts: { moving: "Moving", guesses: "Guesses", wasted: "Wasted clicks", breaks: "Breaks" },
  occurrences: (pattern: string, count: number) => (count > 1 ? `${pattern} x${count}` : pattern),
  timeMethod:
    "Moving is what your one-number moves took, for their distance. The rest is time beyond that. One game proves little: the statistics add up all of them.",
  timeUnmeasured: "This game is too short to tell where its time went.",

  yourClicks: "Your clicks",
  idleClicks: (count: number) => `${counted(count, "click")} changed nothing.`,
  unusedFlags: (count: number) => `${counted(count, "click")} went on flags that no chord used.`,
  noneWasted: "Every click did something.",
  wastedKinds: { idle: "changed nothing", flag: "unused flag" },
  wastedMove: (time: string, click: string, kind: string) => `${time}, ${click}: ${kind}.`,
  forWholeBoard: "ZiNi and par are for the whole board.",
  noPar: "This board is too large for ZiNi and par.",
  playPar: "Play the par solution",
  backToGame: "Back to my game",
  parClick: (number: number, of: number, action: string, cell: string) =>
    `Par solution, click ${number} of ${of}: ${action} ${cell}.`,
  parDone: (par: number, yours: number) =>
    `The par solution takes ${counted(par, "click")}. You made ${yours}.`,

  labels: { zini: "ZiNi", par: "Par", rqp: "RQP", stnb: "STNB", path: "Path", nf: "NF" },
  cells: (count: number, isLeast: boolean) => `${isLeast ? "at least " : ""}${counted(count, "cell")}`,
  yes: "yes",
  no: "no",
  meanings: {
    time: "from the first opening to the end",
    bbbv: "the fewest left clicks that clear the board",
    bbbvPerSecond: "your speed, whatever the board",
    efficiency: "3BV for each click; chords can take it past 100%",
    estimatedTime: "the whole board, at this pace",
    zini: "the usual estimate of the fewest clicks, with flags and chords",
    par: "the fewest clicks that Saper finds, knowing the mines",
    rqp: "time squared over 3BV; lower is better",
    stnb: "speed, on one scale for three levels; higher is better",
    path: "how far the pointer travelled",
    nf: "whether it was played without flags",
    openings: "areas that one click opens",
    islands: "groups of numbers that touch no opening",
  },

  more: (count: number) => `${count} more`,
  legend: "X the move made, S safe, M a proven mine, ? the best guess.",
  tryAgainWith: 'To try again from number N, add --retry N. "saper replay" plays it back.',
  practiseWith: (pattern: string) => `To practise: saper drill --pattern ${pattern}`,
  columns: { time: "Time", action: "Move", cell: "Cell", verdict: "Verdict", risk: "Risk" },
};

export type ReportWords = typeof report;
