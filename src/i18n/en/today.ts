import { counted, listed } from "./grammar.js";

const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

/** The Today screen. Months are counted from 1. */
export const today = {
  boards: "Today's boards",
  meaning: "Everyone gets the same boards, and none needs a guess.",
  nextBoards: (time: string, hours: number, minutes: number) =>
    `New boards come at ${time} your time, in ${hours > 0 ? `${hours} h ` : ""}${minutes} min.`,
  earlierDay: "An earlier day's board is just for fun: it doesn't count for your streak or your best times.",
  backToToday: "Back to today",

  streak: (days: number) => `${counted(days, "day")} in a row`,
  noStreak: "No streak yet",
  streakUnread: "Your streak can't be shown",
  gamesUnread: "Your games could not be read just now.",
  startStreak: "Win any of today's boards to start one.",
  keepStreak: "Win any of today's boards to add a day.",
  doneToday: "You've won today. See you tomorrow!",
  bestStreak: (days: number) => `Your longest streak is ${counted(days, "day")}.`,

  play: "Play",
  goOn: "Continue",
  tryAgain: "Try again",
  playAgain: "Play again",
  begun: "In progress",
  won: (seconds: string, notes: readonly string[]) => [`Won in ${seconds} s`, ...notes].join(", "),
  onTry: (number: number) => `try ${number}`,
  withHelp: "with help",
  later: "on a later day",
  lost: "Lost",
  gaveUp: "Given up",
  review: "Review",
  share: "Share",
  noMoves: "That game's moves were not saved.",
  chatLine: (date: string, level: string, result: string, streak: number) =>
    `Saper daily ${date}, ${level}: ${result}.${streak > 0 ? ` Streak: ${counted(streak, "day")}.` : ""}`,
  copiedInTerminal:
    "This line is copied, if your terminal allows it. If not, select it and copy it yourself.",
  chatLineLabel: "Your result, for a chat",

  rushInvitation: "Three minutes of quick puzzles",
  rushScore: (score: number) => `You solved ${score}`,
  freshRush: "Another Rush",
  rushBest: (score: number) => `Your best is ${score}`,
  drills: "Drills",
  due: (patterns: number, mistakes: number) =>
    `${listed([patterns > 0 && counted(patterns, "pattern"), mistakes > 0 && `${mistakes} of your mistakes`].filter((part) => part !== false))} to go over`,

  month: (year: number, month: number) => `${MONTHS[month - 1]} ${year}`,
  date: (year: number, month: number, day: number) => `${day} ${MONTHS[month - 1]} ${year}`,
  /** From Monday, each two columns wide. */
  weekdays: ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"],
  days: { won: "won", "won-later": "won later", lost: "lost", missed: "missed" },
  earlierMonth: "The month before",
  laterMonth: "The month after",
  /** In the full screen's line of keys. */
  keys: { day: "day", month: "month" },
};
