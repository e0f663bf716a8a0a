export const guesses = {};
