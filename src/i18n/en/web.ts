import { counted } from "./grammar.js";

/** What only the browser says. It is not in `Messages`, so the command does not carry it. */
export const web = {
  close: "Close",
  cancel: "Cancel",
  notLoaded: "This page could not be loaded. Check the connection, and reload.",
  board: {
    name: "Minefield",
    faces: {
      covered: "covered",
      empty: "empty",
      flag: "flag",
      mine: "mine",
      exploded: "exploded mine",
      "wrong-flag": "wrong flag",
    },
    marks: {
      start: "start here",
      clue: "look at this number",
      safe: "safe",
      mine: "certainly a mine",
      known: "mine found earlier",
      wrong: "wrong",
      guess: "best guess",
      played: "the move made",
      wasted: "wasted click",
      doubted: "may be wrong",
      question: "question mark",
    },
    risk: (percent: number) => `${percent}% chance of a mine`,
    opened: (count: number) => `Opened ${counted(count, "cell")}.`,
    zoomWhole: "Show the whole board",
  },
  sound: "Sound",
  spaceKey: "Space",
  settingsNotKept: (cause: string) =>
    `Your settings could not be saved, so they last only until you close the page: ${cause}`,
  flagMode: "Flag mode",
  showWhere: "Show where",
  showWhy: "Show why",
  step: (step: number, of: number) => `Show step ${step} of ${of}`,
  explainAgain: "Explain again",
  chooser: {
    fillScreen: "Fill the screen",
    densities: { sparse: "Mines far apart", dense: "Mines close together" },
    open: "Open",
    saved: "Continue a saved game",
    codeOrLink: "A board's code or link",
    file: "Open a replay or board file…",
    drop: "Drop the file to open it",
  },
  history: {
    waiting: (count: number, cause: string) =>
      `${counted(count, "game")} could not be added to your history yet. Nothing is lost: this browser will keep trying. The cause: ${cause}`,
    storageFull: "the browser's storage is full. Free some space.",
  },
};
