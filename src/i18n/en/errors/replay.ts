/** The parts of a file, each as it stands in `cutShort`. */
const PARTS = {
  header: "header",
  board: "board",
  "list of mines": "list of mines",
  player: "player's details",
  flags: "flags",
  properties: "properties",
  extensions: "extensions",
  events: "events",
  checksum: "checksum",
  "closing lines": "closing lines",
};

export type FilePart = keyof typeof PARTS;

/** Why a replay file cannot be read. */
export const replay = {
  cutShort: (part: FilePart) =>
    `it ends in the middle of its ${PARTS[part]}. The file is cut short or damaged; get a fresh copy.`,
  damaged: (cause: string) => `${cause}. The file is damaged; get a fresh copy.`,
  noSuchLevel: (level: number) => `there is no level ${level}`,
  unknownCode: (code: number) => `an event has the unknown code ${code}`,
  wrongMineCount: (claimed: number, held: number) => `it claims ${claimed} mines and holds ${held}`,
  noSignature: (signature: string) => `it does not start with "${signature}"`,
  unknownVersion: (version: number, first: number, last: number) =>
    `its version is ${version}, and only ${first} ${last - first > 1 ? "to" : "and"} ${last} can be read.`,
  freeSweeper: "this is FreeSweeper's variant, which cannot be read. Save the game as RAWVF there.",
  variantMode: (mode: number) =>
    `mode ${mode} is a rule variant, and only games with the standard rules can be read.`,
  variantKey: (key: string) =>
    `${key} is a rule variant, and only games with the standard rules can be read.`,
  boardChanges: (code: number) => `it records changes of the board (code ${code}), which cannot be read.`,
  badSquareSize: "the size of its cells is not a number of pixels.",
  onlyMines: "every cell is a mine, so there is no game.",
  tooManyClicks: "it has over 1,000,000 clicks, the most that a replay may have.",
  falseWin: "it claims a win, but its clicks do not win. It is damaged, or was played by other rules.",
  noBoardLine: 'it has no "Board:" line. The file is cut short or is not RAWVF; get a fresh copy.',
  badSide: (key: string, value?: string) =>
    `the header's ${key} is ${value ?? "missing"}. It needs a line such as "${key}: 16".`,
  badRow: (line: number, row: number, height: number, width: number, text: string) =>
    `line ${line}: row ${row} of ${height} should be ${width} of * and 0, not ${text}. Correct it, or Width and Height.`,
  extraRow: (line: number) => `line ${line}: the board has more rows than its Height says. Correct that.`,
  secondGame: (line: number) =>
    `line ${line}: a second board or game starts here. Only one game on fixed mines can be read.`,
  unknownEvent: (line: number, text: string) =>
    `line ${line}: ${text} is not an event that can be read, and without it the game does not end. Correct the line, or remove it.`,
  skippedEvent: (line: number, text: string) =>
    `line ${line}: ${text} is not an event that can be read, so it was skipped.`,
  tooManyGames: "it has over 10,000 games, the most that a set may have. Import its games as single files.",
  setOfGames: (count: number) =>
    `this is a set of games (${count}). Import it into the history, and open each game from there.`,
};

export type ReplayErrorWords = typeof replay;
