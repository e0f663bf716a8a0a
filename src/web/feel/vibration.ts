import type { Happening } from "../../game/happening.js";
import { isTouchScreen } from "../device.js";

/** Milliseconds of buzzing and of stillness, by turns. `held` is a finger that has stayed for the hold time. */
const PATTERNS: Partial<Record<Happening["kind"] | "held", number[]>> = {
  held: [15],
  flagged: [12],
  unflagged: [8],
  lost: [90, 50, 40],
  wrong: [60],
  won: [20, 60, 20, 60, 45],
  best: [20, 60, 20, 60, 45, 120, 20, 50, 20, 50, 90],
};

/** Safari has no vibration, and a computer has nothing to vibrate. */
export function canVibrate(): boolean {
  return "vibrate" in navigator && isTouchScreen();
}

export function vibrate(reason: Happening["kind"] | "held"): void {
  const pattern = PATTERNS[reason];
  if (pattern && canVibrate()) navigator.vibrate(pattern);
}
