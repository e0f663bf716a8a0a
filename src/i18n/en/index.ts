import { argument } from "./arguments.js";
import { fair } from "./fair.js";
import { guesses } from "./guesses.js";
import { explanation, hint } from "./hints.js";
import { play } from "./play.js";
import { proofs } from "./proofs.js";
import { refusals } from "./refusals.js";
import { review } from "./review.js";
import { words } from "./words.js";

export const messages = {
  words,
  proofs,
  argument,
  hint,
  explanation,
  guesses,
  refusals,
  play,
  review,
  fair,
};
/** What both front ends say. Another language has this same type, so a missing message does not compile. */
export type Messages = typeof messages;
