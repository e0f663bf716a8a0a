const PERIODS = 8;

interface Mean {
  readonly ms: number;
  /** Its standard error. */
  readonly errorMs: number;
}

/**
 * What one pattern or habit cost over a series of games, as running sums, from which its means and their errors follow.
 *
 * The moves of a game share its pace, so a game is one observation. A player's form drifts too, which makes
 * neighbouring games alike, so an error is also taken between a few long periods, and the larger one counts.
 */
export class CostSums {
  gamesWithAny = 0;
  occurrences = 0;
  private totalMs = 0;
  private msSquared = 0;
  private countsSquared = 0;
  private countsTimesMs = 0;
  private readonly games: number;
  private readonly periodCounts = new Float64Array(PERIODS);
  private readonly periodMs = new Float64Array(PERIODS);

  constructor(games: number) {
    this.games = games;
  }

  /** `game` is a place in the series, and `ms` is for all its occurrences. A game that is not added had none. */
  add(game: number, count: number, ms: number): void {
    this.gamesWithAny++;
    this.occurrences += count;
    this.totalMs += ms;
    this.msSquared += ms * ms;
    this.countsSquared += count * count;
    this.countsTimesMs += count * ms;
    const period = Math.floor((game * PERIODS) / this.games);
    this.periodCounts[period] += count;
    this.periodMs[period] += ms;
  }

  get perOccurrence(): Mean {
    const ms = this.totalMs / this.occurrences;
    const squares = this.msSquared - 2 * ms * this.countsTimesMs + ms * ms * this.countsSquared;
    const error = this.errorOfTotal(squares, this.gamesWithAny, (period) => ms * this.periodCounts[period]);
    return { ms, errorMs: error / this.occurrences };
  }

  get perGame(): Mean {
    const { games } = this;
    const ms = this.totalMs / games;
    const firstOf = (period: number) => Math.ceil((period * games) / PERIODS);
    const expectedMs = (period: number) => ms * (firstOf(period + 1) - firstOf(period));
    return { ms, errorMs: this.errorOfTotal(this.msSquared - games * ms * ms, games, expectedMs) / games };
  }

  /** `squares` is the sum of the squared deviations of so many games. */
  private errorOfTotal(squares: number, games: number, expectedMs: (period: number) => number): number {
    const periodSquares = this.periodMs.reduce((sum, ms, period) => sum + (ms - expectedMs(period)) ** 2, 0);
    return Math.sqrt(Math.max((squares * games) / (games - 1), (periodSquares * PERIODS) / (PERIODS - 1)));
  }
}

/**
 * How many standard errors chance passes once in 740 tries: three for many games, and more for few. It is
 * strict because a dozen causes are tried. The terms are the series for a quantile of Student's t.
 */
export function errorsBeyondChance(degreesOfFreedom: number): number {
  return 3 + 7.5 / degreesOfFreedom + 17.25 / degreesOfFreedom ** 2;
}
