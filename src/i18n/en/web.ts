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
      clue: "clue",
      safe: "safe",
      mine: "proven mine",
      known: "known mine",
      wrong: "wrong",
      guess: "best guess",
      played: "the move made",
      wasted: "wasted click",
      doubted: "doubtful",
      question: "question mark",
    },
    risk: (percent: number) => `${percent}% risk`,
    opened: (count: number) => `Opened ${counted(count, "cell")}.`,
    zoomWhole: "Show the whole board",
  },
  flagMode: "Flag mode",
  showWhere: "Show where",
  showWhy: "Show why",
  step: (step: number, of: number) => `Step ${step} of ${of}`,
  oddsMeaning: "Each figure is the chance of a mine, in percent.",
  share: {
    link: "Link to this board",
    copy: "Copy",
    copied: "Copied.",
    copyYourself: "The text is selected: copy it with Ctrl+C.",
    localLink: "This link works only on this computer. To share the board, send its code.",
  },
  chooser: {
    open: "Open",
    saved: "Continue a saved game",
    codeOrLink: "A board's code or link",
    file: "Open a replay or board file…",
    drop: "Drop the file to open it",
  },
  replay: {
    timeline: "Timeline",
    position: (made: number, of: number) => `Move ${made} of ${of}`,
    play: "Play",
    back: "One move back",
    forward: "One move on",
    missing: "There is no such game with moves in the history.",
  },
  history: {
    unread: (cause: string) => `Could not read the history: ${cause}`,
    waiting: (count: number, cause: string) =>
      `${counted(count, "game")} could not be added to the history yet, and will be kept in this browser until then: ${cause}`,
    storageFull: "the browser's storage is full. Free some space.",
  },
  settings: {
    holdTime: "Hold time for a flag",
    milliseconds: (ms: number) => `${ms} ms`,
    addKey: (action: string) => `Add a key: ${action}`,
    removeKey: (key: string, action: string) => `Remove ${key}: ${action}`,
    keyless: (action: string) => `That was the only key for ${action}, which now has none.`,
    pressKey: "Press a key…",
    resetKeys: "Restore the usual keys",
    space: "Space",
    notKept: (cause: string) => `The settings hold only until the page is closed: ${cause}`,
  },
  help: {
    rules: {
      title: "Rules",
      lines: [
        "Flag the mines that you find. Once a number has all its flags, chord on it to open its other neighbours.",
        "A hint, the odds or an undo takes the game out of the ranking.",
        "3BV is the fewest clicks that clear a board without flags.",
      ],
    },
    improve: {
      title: "Getting better",
      lines: [
        "Learn has a course and drills. After a loss, follow the reason step by step, and practise that move.",
        "Stuck in another Minesweeper? Paste or drop a screenshot on any page.",
        "Import your replays in History, and Statistics names the pattern that costs you most.",
      ],
    },
    mouse: {
      lines: [
        "The left button opens when you let it go, and the right one flags when you press it.",
        "To chord, click a number, or use both buttons or the middle one.",
        "Ctrl and the wheel zoom.",
      ],
    },
    touch: {
      title: "Touch",
      lines: [
        "Tap to open or chord, and hold to flag. Flag mode swaps the two.",
        "Hold a number to flag its covered neighbours, if they must all be mines.",
        "Drag to move a large board, and pinch to zoom.",
      ],
    },
    keyboard: {
      title: "Keyboard",
      lines: [
        "A key acts on the cell under the pointer or, once you move by keys, under the cursor.",
        "On a number, the flag key flags its covered neighbours, if they must all be mines.",
        "Shift with a direction moves five cells. Esc puts a hint away, or leaves a review or this page.",
        "In a review, left and right step through the moves, up and down set the speed, and the frontier keys jump between mistakes.",
      ],
    },
    changeKeys: "Change the keys",
  },
};
