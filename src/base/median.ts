/** The middle value, or the mean of the middle two. NaN if there are no values. */
export function median(values: ArrayLike<number>): number {
  return medianOfSorted(Float64Array.from(values).sort());
}

/** The median of the first `size` values, which are in order. */
export function medianOfSorted(sorted: Float64Array, size: number = sorted.length): number {
  return (sorted[(size - 1) >> 1] + sorted[size >> 1]) / 2;
}
