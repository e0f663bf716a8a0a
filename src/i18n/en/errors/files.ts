/** What can go wrong between a command and its files or stored games. */
export const files = {
  cannotRead: (path: string, cause: string) => `cannot read ${path}: ${cause}.`,
  cannotWrite: (path: string, cause: string) => `cannot write ${path}: ${cause}.`,
  causes: {
    missing: "there is no such file or folder. Check the name",
    notAFolder: "a part of the path is not a folder. Check the name",
    isAFolder: "it is a folder. Name a file",
    denied: "permission denied. Check who may use it",
    readOnly: "the disk is read-only. Choose another place",
    full: "the disk is full. Free some space",
    overQuota: "the disk quota is used up. Free some space",
    tooLarge: "the file has reached the largest size allowed. Choose another place",
    partlyWritten: "the disk took only a part of it. Free some space",
    longName: "the name is too long. Check the name",
  },
  tooManyBytes: (name: string) => `${name}: over 32 MiB, the most that a replay, board or position may be.`,
  onlyABoard: (name: string) =>
    `${name}: this is only a board, with no moves. Give a replay or a stored game's ID.`,
  unknownSource: (text: string) =>
    `${text} is not a file, a board's code or link, or a stored game's ID. "saper history --all" lists the IDs.`,
  severalIds: (count: number, start: string, first: string, second: string) =>
    `${count} games' IDs start with ${start}, such as ${first} and ${second}. Give more of the ID.`,
  onlyATime: (id: string) =>
    `game ${id} is an imported time, with no board and no moves. Choose another: "saper history --all" lists the IDs.`,
  lostReplay: (id: string) =>
    `game ${id} has lost its board and moves, as the stored replay is missing or damaged. Choose another: "saper history --all" lists the IDs.`,
  noGames: 'there are no games yet. Play one with "saper play", or give a replay file.',
  noReplays: 'no stored game has its moves. Play one with "saper play", or give a replay file.',
};
