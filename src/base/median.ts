/** The middle value, or the mean of the middle two. Undefined if there are no values. */
export function median(values: ArrayLike<number>): number | undefined {
  return values.length > 0 ? medianOfSorted(Float64Array.from(values).sort()) : undefined;
}

/** The median of the first `size` values, which are in order. */
export function medianOfSorted(sorted: Float64Array, size: number = sorted.length): number {
  return (sorted[(size - 1) >> 1] + sorted[size >> 1]) / 2;
}
