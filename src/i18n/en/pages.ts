/** What only the page says, on the screens that it loads after the first board. */
export const pages = {
  aboutPages: {
    analysis: "Stuck in another Minesweeper? Paste a screenshot, and get a hint.",
    statistics: "See how you are improving, and what to work on.",
    settings: "Language, look, sound and keys.",
    help: "The rules, and how to play with a mouse, a finger or the keys.",
  },
  share: {
    link: "Link to this board",
    copy: "Copy",
    copied: "Copied.",
    copyYourself: "The text is selected: copy it with Ctrl+C.",
    localLink: "This link works only on this computer. To share the board, send its code.",
  },
  replay: {
    timeline: "Timeline",
    position: (made: number, of: number) => `Moves made: ${made} of ${of}`,
    pauses: "Bars: time taken for each move",
    play: "Play",
    back: "One move back",
    forward: "One move forward",
    missing: "That game is not in your history, or its moves were not kept.",
  },
  settings: {
    look: "Look",
    looks: { modern: "Modern", classic: "Classic", contrast: "High contrast" },
    display: "On the screen",
    moves: "Making moves",
    vibration: "Vibration",
    holdTime: "How long to hold for a flag",
    milliseconds: (ms: number) => `${ms} ms`,
    addKey: (action: string) => `Add a key: ${action}`,
    removeKey: (key: string, action: string) => `Remove ${key}: ${action}`,
    keyTaken: (key: string, action: string, keysLeft: string) =>
      `${key} was taken from “${action}”, which ${keysLeft ? `still has ${keysLeft}` : "now has no key"}.`,
    pressKey: "Press a key…",
    resetKeys: "Restore the usual keys",
  },
  help: {
    rules: {
      title: "Rules",
      lines: [
        "Put a flag on each mine that you find. Once a number has all its flags, you can open its other neighbours in one move, called a chord.",
        "If you use a hint, the odds or undo, the game doesn't count for your best times.",
        "3BV measures how much work a board is: the fewest clicks that clear it without flags.",
      ],
    },
    improve: {
      title: "Getting better",
      lines: [
        "Learn has a course and short drills. After a loss, choose Show me why, and then practise that move.",
        "Stuck in another Minesweeper? Paste or drop a screenshot on any page.",
        "Statistics tells you which pattern slows you down most. If you have replays from other programs, import them in History.",
      ],
    },
    mouse: {
      lines: [
        "Click a cell to open it, and right-click to flag it.",
        "To open around a number that has all its flags, click it. Both buttons, or the middle one, do the same.",
        "Hold Ctrl and turn the wheel to zoom.",
      ],
    },
    touch: {
      title: "Touch",
      lines: [
        "Tap a cell to open it, and hold it to flag it. Flag mode swaps the two. Tap a number that has all its flags to open around it.",
        "Hold a number to flag its covered neighbours, if they must all be mines.",
        "Drag to move a large board, and pinch to zoom.",
      ],
    },
    keyboard: {
      title: "Keyboard",
      lines: [
        "Keys act on the cell under the mouse pointer. Once you move with the arrow keys, they act on the outlined cell.",
        "On a number, the flag key flags its covered neighbours, if they must all be mines.",
        "Shift with a direction moves five cells. Esc closes a hint, a review or this page.",
        "In a review, left and right step through the moves, up and down set the speed, and the keys for the next and previous cell jump between mistakes.",
      ],
    },
    changeKeys: "Change the keys",
  },
};
