// Written without Intl, whose first use costs more than the whole start-up is allowed.

/** Seconds to the millisecond, as `73.250`. */
export function secondsText(ms: number): string {
  return (ms / 1000).toFixed(3);
}

/** A chance in whole percent that never rounds a risk to a certainty. */
export function wholePercent(chance: number): number {
  return chance > 0 && chance < 1 ? Math.min(Math.max(Math.round(chance * 100), 1), 99) : chance * 100;
}

/** A chance to a tenth of a percent, as `12.5%`, that never rounds a risk to a certainty. */
export function percentText(chance: number): string {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  if (chance < 1 && chance > 0.999) return ">99.9%";
  return `${Number((chance * 100).toFixed(1))}%`;
}
