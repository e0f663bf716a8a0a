/** What each term of a guess's score is worth, in units of risk. bench/fit.ts rewrites the numbers. */
export const WEIGHTS = {
  /** Its risk; the part that traps would have cost anyway; its frontier neighbours; being in the interior. */
  move: [0.93, -0.639, 0.00223, 0.00506],
  /**
   * The first, second, third and later risks that follow; the first, and the others, when few mines are left;
   * the mines found; having a safe cell, and having one when few mines are left.
   */
  prospects: [0.586, 0.288, 0.154, 0.0791, -0.258, -0.127, -0.00886, 0.0108, -0.0505],
  /**
   * The score one move ahead; the next move's risk; the change in the prospects; the chance of a safe cell before
   * that move, and after it.
   */
  twoAhead: [1.06, 0.521, 0.614, 0.00725, -0.00996],
};
