/** Why a board cannot be dealt, and what would work. */
export const refusals = {
  size: (size: string, mode: string, longest: number) =>
    `In ${mode} mode each side is from 1 to ${longest} cells, so ${size} cannot be dealt.`,
  mines: (size: string, mode: string, most: number, asked: number) =>
    `In ${mode} mode ${size} takes ${most === 0 ? "no" : `from 0 to ${most}`} mines, not ${asked}.`,
  oddMines: (fewer: number, more: number) =>
    `On a board two cells wide, an odd number of mines always leaves a 50/50. Choose ${fewer} or ${more}.`,
  gradedMode: (mode: string, noGuess: string) =>
    `In ${mode} mode the mines lie at random, so a board has no logic grade. Choose ${noGuess} mode, or no grade.`,
  gradedSize: (size: string, shortest: number, longest: number) =>
    `With a logic grade, each side is from ${shortest} to ${longest} cells, so ${size} cannot be dealt.`,
  gradedMines: (size: string, least: number, most: number, asked: number) =>
    `With a logic grade, ${size} takes from ${least} to ${most} mines, not ${asked}.`,
  orNoGrade: (why: string, mode: string) => `${why} With no grade, this board would work in ${mode} mode.`,
  orOtherMode: (why: string, mode: string) => `${why} This board would work in ${mode} mode.`,
};
