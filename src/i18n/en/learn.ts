import { course } from "./course.js";
import { counted, listed } from "./grammar.js";

/** How to make each move. Keys and typed lines are given the key, or the line to type. */
type Controls = Record<"open" | "flag" | "chord", (how: string) => string>;

const controls: Record<"mouse" | "touch" | "keys" | "typed", Controls> = {
  mouse: {
    open: () => "Click a cell to open it.",
    flag: () => "Right-click a cell to flag it, and again to take the flag off.",
    chord: () => "Click the number to chord, or press both buttons on it.",
  },
  touch: {
    open: () => "Tap a cell to open it.",
    flag: () => "Hold a cell to flag it, and again to take the flag off.",
    chord: () => "Tap the number to chord.",
  },
  keys: {
    open: (key) => `Move with the arrow keys and press ${key} to open a cell, or click it.`,
    flag: (key) => `Press ${key} on a cell to flag it, or right-click it.`,
    chord: (key) => `Press ${key} on the number to chord, or click it.`,
  },
  typed: {
    open: (line) => `To open a cell, type its row and column, as in "${line}".`,
    flag: (line) => `To flag a cell, put f first, as in "${line}".`,
    chord: (line) => `To chord, type the number's row and column: "${line}".`,
  },
};

/** The course, the drills and the progress. */
export const learn = {
  ...course,
  controls,
  course: "Course",
  drills: "Drills",
  progress: "Progress, and drills by pattern",
  mixed: "Mixed drill",
  mistakes: "Your own mistakes",
  guess: "I must guess",
  finished: "finished",
  lessonsDone: (done: number, of: number) => `${done} of ${of} lessons`,
  placeIn: (number: number, of: number) => `${number}/${of}`,
  start: "Start",
  today: {
    firstLesson: "Today: start the course. The first chapter takes a few minutes.",
    lesson: (title: string) => `Today: go on with the course, at "${title}".`,
    due: (patterns: number, mistakes: number) =>
      `Today: go over ${listed([patterns > 0 && counted(patterns, "pattern"), mistakes > 0 && `${mistakes} of your mistakes`].filter((part) => part !== false))}.`,
    newMistakes: "Today: look again at the mistakes in your games.",
    weakest: (pattern: string) => `Nothing is due today. If you want more, your weakest is ${pattern}.`,
    mixed: "Today: try a mixed drill.",
  },
  columns: { topic: "Pattern", answered: "Done", right: "Right", time: "Time", due: "Due" },
  progressMeaning:
    "Choose a pattern to drill it. Time is the median. An arrow leads from earlier answers to your last ones, up to 20 of each.",
  seconds: (figure: string) => `${figure} s`,
  dueIn: (days: number) => (days <= 0 ? "today" : days === 1 ? "tomorrow" : `in ${days} days`),

  next: "Next exercise",
  skip: "Skip",
  nextLesson: "Next lesson",
  anotherRound: "Another round",
  finish: "Finish",
  showAnswer: "Show me",
  why: "Why?",
  nextStep: "Next step",
  tryAgain: "Take it back",
  marked: (cells: string) => `Marked: ${cells}.`,
  group: (letter: string, cells: string) => `${letter} is ${cells}.`,
  flagMode: {
    touch: "Flag mode is on: a tap flags a covered cell, and holding opens it.",
    mouse: "Flag mode is on: a click flags a covered cell. Turn it off to open cells.",
    offer: "Or turn on Flag mode, below, and a tap is enough.",
  },
  chordHint: "This number has all its flags, so its other neighbours are safe. Open the number itself.",
  refused: {
    keepFlag: "That flag is right, and this lesson needs it, so it stays.",
    mine: "That cell is a mine. In a game, opening it would have lost.",
    safe: "That cell is safe, so it needs no flag.",
    unproven: "Nothing proves that cell yet, so that would be a guess.",
    notYet: "Not that move, this time.",
    useChord: "That cell is safe, but try the chord: it opens them all.",
    riskier: (risk: string) => `That cell has a risk of ${risk}. There is a safer one.`,
  },
  wellDone: "Well done!",
  good: "Good.",
  lost: "Take the move back, and go on.",

  onYourOwn: "Now on your own.",
  fromYourGame: "This is from one of your games.",
  notOwnPosition: {
    "no-mistake": "That move was no mistake, so here is another position.",
    forced: "You had to guess there, so you missed nothing. Here is another position.",
    far: "Nothing near your guess was safe. The safe cells were further away, so here is another position.",
    wide: "The reason in your game takes up too much of the board for an exercise, so here is a smaller one.",
    gone: "That game is not in your history, so here is another position.",
  },
  findSafe: 'Open a cell that must be safe. If there is none, answer "I must guess".',
  findMine: "Flag a cell that must be a mine.",
  right: "Right!",
  wrong: "Not quite.",
  solved: (topic: string, seconds: string) => `${topic}, in ${seconds} s.`,
  isMine: "That cell is a mine.",
  isSafe: "That cell is safe.",
  mayBeMine: "That was a guess. This layout fits every number, and has a mine there.",
  mayBeSafe: "That was a guess. This layout fits every number, and has no mine there.",
  needNotGuess: "There is no need to guess.",
  nothingIsSafe: "Every cell without a flag could be a mine, so you must guess.",
  inTheGame: (cell: string) => `The cell that you opened in the game is ${cell} here.`,
  roundOver: (right: number, of: number) => `That is the round: ${right} of ${of} right.`,
  noMistakes: "There are no mistakes to practise. Those that you make in games will come here.",
  noMoreMistakes: "Those are all your mistakes for now.",
  notSaved: (cause: string) => `Could not save your progress: ${cause}`,
  plain: {
    help: 'Row, then column: "3 5" opens, "f 3 5" flags.',
    commands: (commands: readonly string[]) => `${commands.join(", ")}.`,
    menu: "menu",
    quit: "quit",
  },
};
