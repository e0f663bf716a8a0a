/** How the moves of a stored game can be damaged. */
export const storedReplay = {
  damaged: (cause: string) => `the replay is damaged: ${cause}.`,
  size: "its board has an impossible size",
  layout: "its mines do not fit its board",
  cutShort: "a move is cut short",
  outside: "a move is outside its board",
  time: "a move has an impossible time",
  base64: "it is not base64",
};
