/** What can go wrong in importing, exporting and removing games. */
export const history = {
  line: (line: number) => `line ${line}`,
  lineTooLong: "over 32 MiB, the most that one exported game may be.",
  notAGame: 'it is not a game that "saper history export" wrote.',
  newerFormat: (version: number) => `a newer Saper wrote it, in format ${version}. Update Saper.`,
  exportAgain: (cause: string) => `${cause}. Export the game again.`,
  notJson: "it is cut short, or is not JSON",
  impossible: (field: string) => `its "${field}" is missing or impossible`,
  unknownValue: (field: string, value: string) =>
    `its "${field}" is ${value}, which this Saper does not know. Update Saper, or export the game again.`,
  tooManyMines: "it has more mines than cells",
  startOutside: "its start cell is outside its board",
  contradicted: (field: string, claimed: string, shown: string) =>
    `its "${field}" is ${claimed}, but its replay shows ${shown}`,
  noMoves: "it has no moves.",
  unknownRecord: "it is a record that this Saper does not know. Update Saper.",

  notThreeNumbers: (line: string) =>
    `${line} is not three whole numbers. Give seconds, start and level, as in "73 1685000000 1".`,
  unknownLevel: (line: string) => `${line} ends in an unknown level. Give 1, 2 or 3.`,
  overAYear: (line: string) => `${line} took over a year. Give the seconds first, then the start.`,
  tooLate: (line: string) => `${line} starts after the year 9999. Give the start in Unix seconds.`,

  noGames:
    "it holds no games. Give a history.txt, an export, or an AVF, EVF, EVFS, MVF, RMV or RAWVF replay.",
  noOtherLine: "No line of it is a game.",
  notReadOn: (lines: number) => `None of its first ${lines} lines is a game, so the rest was not read.`,
  tooDeep: (depth: number) =>
    `it lies over ${depth} folders deep, so it was not read. Move it higher up, or import it by its own name.`,
  partOfDataFolder: "this is one file of Saper's data folder. Import the whole folder.",
  damagedCopy: (first: number, count: number) =>
    `line ${first}${count > 1 ? ` and ${count - 1} more` : ""} could not be read. The rest was imported.`,
  replayTooLarge: "over 32 MiB, the most that a replay may be.",

  storedFile: (path: string) =>
    `cannot write ${path}: Saper keeps its own data there, such as the history itself. Choose another name.`,
  wouldEmptyExport: (path: string) =>
    `there are no games to export, so ${path} was left as it is. To add its games, use "saper history import".`,

  noSuchId: (id: string) => `no game's ID starts with ${id}. "saper history --all" lists the IDs.`,
  noSuchRemovedId: (id: string, latest: string) =>
    `no removed game's ID starts with ${id}. ${latest ? `Removed games include ${latest}.` : "No game is removed."}`,
  ambiguousId: (count: number, id: string, examples: string) =>
    `${count} games' IDs start with ${id}, such as ${examples}. Give more of the ID.`,
};
