/** Why a board cannot be made, and what would work. */
export const refusals = {
  size: (size: string, mode: string, longest: number) =>
    `In ${mode} mode each side must be from 1 to ${longest} cells, so ${size} won't work.`,
  mines: (size: string, mode: string, most: number, asked: number) =>
    `In ${mode} mode ${size} takes ${most === 0 ? "no" : `from 0 to ${most}`} mines, not ${asked}.`,
  oddMines: (fewer: number, more: number) =>
    `On a board two cells wide, an odd number of mines always leaves a 50/50. Choose ${fewer} or ${more}.`,
  gradedMode: (mode: string, noGuess: string) =>
    `In ${mode} mode the mines lie at random, so you can't choose a difficulty. Leave it out, or choose ${noGuess} mode.`,
  gradedSize: (size: string, shortest: number, longest: number) =>
    `If you choose a difficulty, each side must be from ${shortest} to ${longest} cells, so ${size} won't work.`,
  gradedMines: (size: string, least: number, most: number, asked: number) =>
    `If you choose a difficulty, ${size} takes from ${least} to ${most} mines, not ${asked}.`,
  orNoGrade: (why: string, mode: string) =>
    `${why} If you don't choose a difficulty, this board would work in ${mode} mode.`,
  orOtherMode: (why: string, mode: string) => `${why} This board would work in ${mode} mode.`,
};
