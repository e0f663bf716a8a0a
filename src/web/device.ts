/** Whether the main pointer is a finger. */
export function isTouchScreen(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}
