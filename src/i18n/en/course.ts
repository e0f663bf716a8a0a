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
      'These cells are covered, and two of them hide mines, as the "Mines left" counter says. You win by opening all the others. Your first cell is always safe: start with the marked one.',
    ],
    done: "That cell had no mine next to it, so its neighbours opened too, and so did theirs. The two cells that are still covered are the mines. You have won!",
  },
  numbers: {
    title: "What a number means",
    steps: [
      "A number tells how many mines it touches, in the eight cells around it, corners included. So where is the marked 1's mine? Just this once, open it and see.",
    ],
    done: "Boom! That was the only covered cell that the 1 touches. In a game, opening a mine loses, and shows where the others were. Next you will learn to mark mines instead.",
  },
  flags: {
    title: "Flag the mines",
    steps: [
      "The marked 1 touches only one covered cell, so that cell is a mine. Put a flag on it: a flag reminds you not to open a cell.",
      "The counter went down by one: it counts the mines left to flag. The marked 2 touches only two covered cells. Flag both of them.",
      "The marked 3 touches three covered cells, and one of them has its flag already. Flag the other two.",
    ],
    done: 'When a 2 touches only two covered cells, both are mines. The same goes for any number. This pattern is called "Exact fit".',
  },
  "safe-cells": {
    title: "Find safe cells",
    steps: [
      "The marked 1 already has its mine, under the flag. So the other covered cell that it touches is safe. Open that cell.",
      "Each cell that you open shows a new number. Flag what must be a mine, and open what must be safe, until the board is clear. If you are stuck, ask for a hint.",
    ],
    done: 'You cleared it without guessing. Most moves in any game are just these two: find a mine, then open what it makes safe. A number that has all its mines is called a "Finished number".',
  },
  chords: {
    title: "Open many at once",
    steps: [
      "The marked 1 has its flag, so its seven other neighbours are safe. You can open them all in one move, which players call a chord.",
      "Now finish the board. Wherever a number has all its flags, open around it in the same way.",
    ],
    done: "Opening around a number trusts your flags. If one is wrong, you will hit a mine, so flag only what you are sure of.",
  },
  "game-1": {
    title: "Your first game",
    steps: [
      "This is a real board, with ten mines. The first cell you open is always safe. You will never have to guess: if you are stuck, ask for a hint.",
    ],
    done: "That was a real game of Minesweeper, and you won it. Next: what two numbers tell you together.",
  },
  "1-1": {
    steps: [
      "A straight row of covered cells is called a wall. The first 1 has its mine in one of the two cells A. The second 1 touches both, so that is its mine too. Open its third cell.",
    ],
    done: 'When a wall starts with two 1s, the third cell is safe. You never had to know which cell of A is the mine. The exercises also offer "I must guess": that is for when no cell is safe, as can happen on a random board.',
  },
  "1-2": {
    steps: [
      "The marked 1 allows only one mine in the two cells A. The marked 2 needs two mines, so where is its other one? Flag that cell.",
      "The 2 still needs one mine in A, and that is the 1's mine too. Open the 1's other cell.",
    ],
    done: "Where a 1 and a 2 stand along a wall, the cell past the 2 is a mine, and the cell past the 1 is safe.",
  },
  "1-2-1": {
    steps: [
      "This is a 1-2 from each side. The pairs A and B share the middle cell. The left 1 allows only one mine in A, so the 2's third cell is a mine. The same goes for the right 1 and B. Flag both mines.",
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
    title: "A board with walls",
    steps: [
      "The first cell you open is always safe. When one number at a time is not enough, look along the walls for a 1-1 or a 1-2.",
    ],
    done: "You know the wall patterns now. Next: the same patterns in disguise.",
  },
  reduction: {
    steps: [
      "The marked 2, 3 and 2 each have one mine already, under the flag. So treat them as 1-2-1, and flag that pattern's two mines.",
      "Now open the three safe cells of that 1-2-1.",
    ],
    done: "That is called a reduction: subtract from each number the flags that it touches, then look for a pattern that you know. You will use it all the time.",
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
      "The 4 still needs one mine in A, and that is the 1's mine too. Open the 1's other cells.",
    ],
    done: "Any two numbers that share cells work like this. Ask how many mines the shared cells can hold.",
  },
  "game-3": {
    title: "A harder board",
    steps: [
      "The first cell you open is always safe. Two numbers at a time will clear this board, but you may first have to subtract from each number the flags that it touches.",
    ],
    done: "You now know all that two numbers can tell. Next: three and more.",
  },
  "1-3-1-corner": {
    steps: [
      "The marked 1s allow at most one mine in A, and at most one in B. The 3 needs a third mine, so flag its only other cell, in the corner.",
      "The 3 needs a mine in A and another in B, and those are the marked 1s' mines too. Open the cell past each.",
    ],
    done: "In a 1-3-1 the corner is a mine, and both ends are safe.",
  },
  "2-2-2-corner": {
    steps: [
      "The left 2 needs two mines and has only one cell outside A, so A holds at least one. The same goes for the lower 2 and B. That gives the middle 2 both its mines. Open its other cell.",
      "The middle 2 has room for just one mine in A and one in B. So the left 2 and the lower 2 each need one more, in their third cell. Flag both.",
    ],
    done: "In a 2-2-2 the corner is safe, and both ends are mines.",
  },
  chain: {
    steps: [
      "One 1 has its mine in the pair A, and the other in B. The 2 touches both pairs. Can it have another mine? Open the safe cell.",
    ],
    done: "That is called a chain: find the group of cells that each number tells about, then see what those groups leave for another number.",
  },
  "mine-count": {
    steps: [
      "Near the end, the mine counter helps too. One mine is left, and the marked 1 has it in the pair A. Open the other two cells.",
      "Now finish the board.",
    ],
    done: "Before you guess near the end, always count the mines that are left.",
  },
  "game-4": {
    title: "The hardest logic",
    steps: [
      "The first cell you open is always safe. At some point two numbers will not be enough: look for a chain, or count the mines.",
    ],
    done: "No board needs harder logic than that. One skill is left: knowing when you have to guess.",
  },
  stuck: {
    title: "The best guess",
    steps: [
      'Saper\'s usual boards are called no-guess, since they never need one. Random boards often do. Do the marked numbers make any cell certainly safe? If not, answer "I must guess".',
      "So pick the cell least likely to be a mine. The 2 has two mines in three cells, and the 1 has one in eight. Choose a cell beside the safer number. It will stay covered, since only your choice counts here.",
    ],
    done: "One in eight, or about 13%, is the lowest chance here. Even the cells that touch no number are riskier. A good guess can still lose, and that is no mistake.",
  },
  "fifty-fifty": {
    title: "The 50/50",
    steps: [
      "One mine, two cells, and no number will ever tell them apart. Thinking cannot help, so choose either. It will stay covered, since only your choice counts here.",
    ],
    done: 'When you see a 50/50, take it at once: if it loses, it has cost you less time. Outside the course, "Odds" shows these chances on any board.',
  },
  "game-luck": {
    title: "A random board",
    steps: [
      "The first cell you open is always safe. This board is random: it may need a guess, or logic may clear it. Guess only when no cell is certainly safe, and then pick the one least likely to be a mine.",
    ],
    done: "That is the whole course, and you are ready for any board. A few drills a day will help you see the patterns at a glance.",
  },
};

export const course: {
  chapters: typeof chapters;
  lessons: Record<keyof typeof lessons, LessonWords>;
} = { chapters, lessons };
