/** If the bounds cross, as when a list is shorter than its window, `least` wins. */
export function clamp(value: number, least: number, most: number): number {
  return Math.max(Math.min(value, most), least);
}
