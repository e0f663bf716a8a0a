// What can be wrong with a game link or a puzzle.

export const link = {
  title: "game link",
  numbered: (number: number) => `link ${number}`,
  damaged: "this game link is cut short or mistyped. Copy the whole link again.",
  newer: "this game link was made by a newer Saper. Update Saper to open it.",
  severalLinks: 'there are several game links here. Give one, or store them all with "saper history import".',
  linkTooLong: "this is over 64 KiB, the most that a game link may be.",
  chatTooLong: "this text is over 32 MiB, the most that is searched for links. Split it into parts.",
  gameTooLong: "this game is too long for a link, which holds 64 KiB at most. Send it as a file instead.",
  nameTooLong: (most: number) =>
    `a name in a link can have ${most} characters at most. Choose a shorter one.`,
  fairRace: "a game in fair mode can be watched but not raced, because its mines moved as it was played.",
  puzzleTooHard: "this position is too large to be checked exactly, so it cannot be a puzzle.",
  puzzleIsPart:
    "this position is only part of a board, so it cannot be a puzzle. Open it in Analysis instead.",
  puzzleIsDone: "this position has no cell left to open, so it cannot be a puzzle.",
  badSite: (text: string) => `SAPER_SITE is ${text}. Give a web address, such as https://example.org/saper/.`,
};
