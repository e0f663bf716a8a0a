import type { Figure } from "../../wording/session.js";

export function figureText([label, value]: Figure): string {
  return `${label}: ${value}`;
}

export function figureLine(figures: readonly Figure[]): string {
  return figures.map(figureText).join("   ");
}
