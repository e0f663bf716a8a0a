/**
 * What a game's time is split into. Every move that changed the board is in one of the first five, with all
 * of its time. Stored findings list the parts in this order, so a new one goes at the end.
 */
export const TIME_PARTS = [
  "short-steps",
  "longer-moves",
  "jumps",
  "patterns",
  "guesses",
  "idle-clicks",
  "breaks",
] as const;

export type TimePartName = (typeof TIME_PARTS)[number];

/** A short step goes to a neighbouring cell. Distances are in cells, from one click to the next. */
export const LONGEST_SHORT_STEP = 1.5;
/** A move of more than this is a jump. */
export const LONGEST_NEAR_MOVE = 4.5;

/** The ways of losing time, other than a pattern, that a player can do something about. */
export const HABITS = ["idle-clicks", "needless-jumps", "slow-jumps"] as const;

export type Habit = (typeof HABITS)[number];

export function isHabit(name: string): name is Habit {
  return HABITS.some((habit) => habit === name);
}
