/** What became of an unfinished game that cannot be opened. */
export const saves = {
  keptAs: (path: string, cause: string) => `cannot open the saved game, which is kept as ${path}: ${cause}`,
  setAside: (cause: string) => `Cannot open the saved game, which is set aside: ${cause}`,
};
