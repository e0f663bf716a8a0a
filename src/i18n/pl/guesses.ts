import type { guesses as english } from "../en/guesses.js";

export const guesses: typeof english = {};
