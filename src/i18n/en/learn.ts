import { course } from "./course.js";
import { counted, listed, spelled } from "./grammar.js";

/** How to make each move. Keys and typed lines are given the key, or the line to type. */
type Controls = Record<"open" | "flag" | "chord", (how: string) => string>;

const controls: Record<"mouse" | "touch" | "keys" | "typed", Controls> = {
  mouse: {
    open: () => "Click a cell to open it.",
    flag: () =>
      "Right-click a cell to flag it, and again to take the flag off. Or turn on Flag mode, and a plain click flags.",
    chord: () => "Click the number itself, or press both buttons on it.",
  },
  touch: {
    open: () => "Tap a cell to open it.",
    flag: () =>
      "Press and hold a cell to flag it, and again to take the flag off. Or turn on Flag mode, and a tap is enough.",
    chord: () => "Tap the number itself.",
  },
  keys: {
    open: (key) => `Move with the arrow keys and press ${key} to open a cell, or click it.`,
    flag: (key) => `Move to a cell and press ${key} to flag it, and again to take the flag off.`,
    chord: (key) => `Move to the number itself and press ${key}, or click it.`,
  },
  typed: {
    open: (line) =>
      `A # is a covered cell, and a _ is an empty one. To open a cell, type its row and then its column, as in "${line}".`,
    flag: (line) => `To flag a cell, type f first, as in "${line}". An F on the board is a flag.`,
    chord: (line) => `Type the row and column of the number itself: "${line}".`,
  },
};

/** The course, the drills and the progress. */
export const learn = {
  ...course,
  controls,
  reminders: {
    mouse: () => "Click a cell to open it, and right-click to flag it.",
    touch: () => "Tap a cell to open it, and hold it to flag it.",
    keys: (open: string, flag: string) =>
      `Move with the arrow keys. ${open} opens a cell, and ${flag} flags it.`,
    typed: () => 'Type a row and a column to open a cell. To flag it, type f first, as in "f 3 5".',
  },
  course: "Course",
  drills: "Drills",
  progress: "Your progress in each pattern",
  mixed: "Mixed drill",
  mistakes: "Your own mistakes",
  guess: "I must guess",
  finished: "finished",
  lessonsDone: (done: number, of: number) => `${done} of ${of} lessons`,
  lessonOf: (number: number, of: number) => `Lesson ${number} of ${of}`,
  exercise: (number: number) => `Exercise ${number}`,
  exerciseOf: (number: number, of: number) => `Exercise ${number} of ${of}`,
  start: "Start",
  today: {
    firstLesson: "Start with the course. The first chapter takes a few minutes.",
    lesson: (title: string) => `Today: go on with the course, at "${title}".`,
    due: (patterns: number, mistakes: number) =>
      `Today: go over ${listed([patterns > 0 && counted(patterns, "pattern"), mistakes > 0 && `${mistakes} of your mistakes`].filter((part) => part !== false))}.`,
    firstGame: "You have finished the course. Now play a game of your own!",
    newMistakes: "Today: look again at the mistakes in your games.",
    weakest: (pattern: string) =>
      `Nothing is due today. If you want more, practise "${pattern}": it is your weakest pattern.`,
    mixed: "Today: try a mixed drill.",
  },
  columns: { topic: "Pattern", answered: "Done", right: "Right", time: "Time", due: "Due" },
  progressMeaning: "Choose a pattern to practise it. Time is how long you usually take.",
  arrowMeaning: "An arrow means before → now.",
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
  },
  answerIs: (cells?: string) => (cells ? `The answer is ${cells}.` : "The answer is now shown on the board."),
  exercisesLeft: (count: number) => `Solve ${spelled(count)} more on your own to finish this lesson.`,
  chordHint: "This number has all its flags, so its other neighbours are safe. Open the number itself.",
  refused: {
    keepFlag: "That flag is right, and this lesson needs it, so it stays.",
    mine: "That cell is a mine. In a game, opening it would make you lose.",
    safe: "That cell is safe, so it needs no flag.",
    unproven: "The numbers don't say anything certain about that cell yet, so that would be a guess.",
    leaveGroup:
      "That would be safe too, but leave the outlined cells covered for now: this step is about them.",
    startHere: "Any first cell is safe in a game. For this lesson, start with the marked one.",
    notTouching: "The marked 1 doesn't touch that cell. Look at the cells right next to it, corners too.",
    noFlagsYet: "That is how you place a flag, which comes in a later lesson. For now, just open the cell.",
    useChord: "That cell is safe, but try the number itself: that opens them all at once.",
    riskier: (risk: string) => `That cell's chance of a mine is ${risk}. There is a safer one.`,
  },
  wellDone: "Well done!",
  good: "Good.",
  lost: "Here you can take the move back and carry on.",

  fromYourGame: "This is from one of your games.",
  flagsAreGiven: "Some mines have been flagged for you.",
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
  solved: (seconds: string) => `That took you ${seconds} s.`,
  isMine: "That cell is a mine.",
  isSafe: "That cell is safe.",
  openedInsteadOfFlagged: "You opened the cell instead of flagging it.",
  safeButNotAsked: "That move is safe, so it is no mistake. But this exercise asks for a mine.",
  mayBeMine:
    "That was a guess. The mines could lie as shown here: every number fits, and your cell is a mine.",
  mayBeSafe: "That was a guess. The mines could lie as shown here: every number fits, and your cell is safe.",
  needNotGuess: "You don't have to guess here: there is a safe cell.",
  nothingIsSafe: "Every cell without a flag could be a mine, so you must guess.",
  inTheGame: (cell?: string) =>
    cell
      ? `In your game you opened the cell shown here at ${cell}: row first, then column.`
      : "The move marked on the board is the one that you made in your game.",
  sameAsInTheGame: "You opened the same cell in your game.",
  roundOver: (right: number, of: number) => `Round over: you got ${right} of ${of} right.`,
  noMistakes: "You have no mistakes to practise yet. When you make one in a game, it will appear here.",
  noMoreMistakes: "Those are all your mistakes for now.",
  notSaved: (cause: string) => `Could not save your progress: ${cause}`,
  plain: {
    help: 'Row, then column: "3 5" opens, "f 3 5" flags.',
    commands: (commands: readonly string[]) => `${commands.join(", ")}.`,
    menu: "menu",
    quit: "quit",
  },
};
