import type { Preferences } from "../../app/preferences.js";

/** Whether anything may move: both the player's setting and their system's must allow it. */
export function allowsMotion({ animations }: Preferences): boolean {
  return animations && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
