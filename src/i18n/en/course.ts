export interface LessonWords {
  /** A pattern's lesson takes the pattern's name unless it has its own. */
  readonly title?: string;
  /** One for each step. */
  readonly steps: readonly string[];
  readonly done: string;
}

const chapters = {
  basics: "First steps",
  walls: "Along a wall",
  pairs: "Any two numbers",
  chains: "The wider view",
  guessing: "When you must guess",
};

const lessons = {
  open: {
    title: "Open a cell",
    steps: [
      "Two mines are hidden here. You win by opening every cell that has no mine. The first cell of a game is always safe, so start with the marked one.",
    ],
    done: "A cell with no mine around it opens its neighbours for you. Only the two mines are left, so you have won!",
  },
  numbers: {
    title: "What a number means",
    steps: [
      "A number counts the mines in the eight cells around it. So where is the mine of the marked 1? Just this once, open it and see.",
    ],
    done: "Boom! It was the only covered cell that the 1 touches. In a game, opening a single mine loses, so from now on we flag them.",
  },
  flags: {
    title: "Flag the mines",
    steps: [
      "A flag is your note that a cell is a mine. The marked 1 touches only one covered cell. Flag it.",
      "The marked 2 touches only two covered cells, so both are mines. Flag them.",
      "The marked 3 has one flag already. Flag its other two mines.",
    ],
    done: "When a number touches just as many covered cells as it says, they are all mines.",
  },
  "safe-cells": {
    title: "Find safe cells",
    steps: [
      "The marked 1 already has its mine, under the flag. So the other covered cell that it touches is safe. Open it.",
      "Every cell that you open gives a new number. Flag what must be a mine, open what must be safe, and clear the board.",
    ],
    done: "Cleared, with no guessing. Those two ideas make most of the moves in any game.",
  },
  chords: {
    title: "Open many at once",
    steps: [
      "The marked 1 has its flag, so its seven other neighbours are safe. One move opens them all: it is called a chord.",
      "Now finish the board, with chords if you like.",
    ],
    done: "A chord trusts your flags. If one is wrong, the chord opens a mine, so flag only what you are sure of.",
  },
  "game-1": {
    title: "Your first game",
    steps: [
      "A real board, with ten mines. Start anywhere. One number at a time will clear it, so never guess: if you are stuck, ask for a hint.",
    ],
    done: "That was a real game of Minesweeper, and you won it. Next: what two numbers tell you together.",
  },
  "1-1": {
    steps: [
      "No number settles anything alone, so read two. The first 1 has its mine in the pair A. The second 1 touches that pair too, so it needs no other mine. Open its third cell.",
    ],
    done: "Two 1s from an edge: the third cell is safe. You never had to know which of the pair is the mine.",
  },
  "1-2": {
    steps: [
      "The marked 1 allows only one mine in the pair A. The 2 needs two, so where is its other one? Flag it.",
      "The 2 still needs one mine in A, and that is all the 1 may have. Open the 1's other cell.",
    ],
    done: "A 1 beside a 2 on a wall: a mine past the 2, and a safe cell past the 1.",
  },
  "1-2-1": {
    steps: [
      "This is a 1-2 from the left and another from the right. Each gives a mine past the 2. Flag both.",
      "Now all three numbers have their mines. Open the three other cells that they touch.",
    ],
    done: "In a 1-2-1 the mines face the 1s. Fast players know it by sight.",
  },
  "1-2-2-1": {
    steps: [
      "Two 1-2s again, back to back. Each 1 allows only one mine in its pair, A or B, so each 2 has a mine past it. Flag both.",
      "All four numbers have their mines. Open the four other cells that they touch.",
    ],
    done: "In a 1-2-2-1 the mines face the 2s.",
  },
  "game-2": {
    title: "A grade 2 board",
    steps: [
      "Start anywhere. When one number at a time is not enough, look along the walls for a 1-1 or a 1-2.",
    ],
    done: "The wall patterns are yours. Next: the same patterns in disguise.",
  },
  reduction: {
    steps: [
      "The marked 2, 3 and 2 all touch the flag. Take it from each, and they read 1-2-1. Flag its mines.",
      "Now open the three safe cells of that 1-2-1.",
    ],
    done: "That is a reduction: take away the flags, then look for a pattern that you know. No hard step is more common.",
  },
  hole: {
    steps: [
      "The lower 1 has its mine in the two cells A, on one side of the hole or the other. The 1 in the hole touches both. Open its three other cells.",
    ],
    done: "A hole in a wall often gives three safe cells at once.",
  },
  triangle: {
    steps: [
      "The lower 1 has its mine in the three cells A. The upper 1 touches all three. Open its other cells.",
    ],
    done: "It is the idea of the 1-1 again, with three shared cells in place of two.",
  },
  overlap: {
    steps: [
      "The 1 allows only one mine in the cells A, which it shares with the 4. Flag the 4's other three mines.",
      "The 4 still needs one mine in the shared cells, and that satisfies the 1. Open the 1's other cells.",
    ],
    done: "Any two numbers that share cells work like this. Ask how many mines the shared cells can hold.",
  },
  "game-3": {
    title: "A grade 3 board",
    steps: [
      "Start anywhere. Two numbers at a time will clear this board, but you may have to take the flags away first.",
    ],
    done: "You now know all that two numbers can tell. Next: three and more.",
  },
  "1-3-1-corner": {
    steps: [
      "Each 1 allows the 3 only one mine on its side. That makes two, so flag the third.",
      "The 3 needs a mine in A and another in B, which satisfies both marked 1s. Open the cell past each.",
    ],
    done: "In a 1-3-1 the corner is a mine, and both ends are safe.",
  },
  "2-2-2-corner": {
    steps: [
      "Each outer 2 has only one cell outside its pair, so A and B each hold a mine. That is enough for the middle 2. Open its other cell.",
      "The middle 2 allows only one mine in each pair, so each outer 2 needs its end cell. Flag both.",
    ],
    done: "In a 2-2-2 the corner is safe, and both ends are mines.",
  },
  chain: {
    steps: [
      "One 1 has its mine in the pair A, and the other in B. The 2 touches both pairs. Can it have another mine? Open the safe cell.",
    ],
    done: "That is a chain: mark the group that each number gives, then add the groups up against another number.",
  },
  "mine-count": {
    steps: [
      "Near the end, the mine counter is one more clue. One mine is left, and the marked 1 has it in the pair A. Open the other two cells.",
      "Now finish the board.",
    ],
    done: "Before you guess in an ending, always count the mines that are left.",
  },
  "game-4": {
    title: "A grade 4 board",
    steps: [
      "Start anywhere. At some point two numbers will not be enough: look for a chain, or count the mines.",
    ],
    done: "That was the hardest grade there is. One skill is left: knowing when logic has run out.",
  },
  stuck: {
    title: "The best guess",
    steps: [
      'Saper\'s usual boards never need a guess, but random ones do. Can the marked numbers prove any cell safe? If not, answer "I must guess".',
      "So take the smallest risk. The 2 has two mines in three cells, and the 1 has one in eight. The other five mines lie in 17 cells. Open a safest cell.",
    ],
    done: "One in eight is the best there is. A good guess can still lose, and that is no mistake.",
  },
  "fifty-fifty": {
    title: "The 50/50",
    steps: [
      "One mine, two cells, and no number will ever tell them apart. Thinking cannot help, so open either.",
    ],
    done: "When you see a 50/50, take it at once: if it loses, it has cost you less time.",
  },
  "game-luck": {
    title: "A random board",
    steps: [
      "This board is random, so it may need a guess. Prove all that you can first, and then take the smallest risk.",
    ],
    done: "That is the whole course. A few drills a day will make the patterns quick.",
  },
};

export const course: {
  chapters: typeof chapters;
  lessons: Record<keyof typeof lessons, LessonWords>;
} = { chapters, lessons };
