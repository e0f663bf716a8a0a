// A replay file that is only opened is in no history. Its tab keeps it, so that a reload or Back finds it again.

import { readRawvf } from "../../formats/replay/rawvf.js";
import { makeRawvf } from "../../formats/replay/rawvf-writer.js";
import type { GameSummary, PlayedGame } from "../../history/record.js";
import { IS_EMBEDDED } from "../embed/is-embedded.js";

const VERSION = 1;
const PREFIX = "saper/tab/opened/";

export function keepOpened({ summary, replay }: PlayedGame): void {
  if (IS_EMBEDDED) return;
  const text = JSON.stringify({ version: VERSION, summary, rawvf: makeRawvf(replay) });
  for (const makesRoom of [false, true]) {
    try {
      const earlier = makesRoom ? Object.keys(sessionStorage).filter((key) => key.startsWith(PREFIX)) : [];
      for (const key of earlier) sessionStorage.removeItem(key);
      sessionStorage.setItem(PREFIX + summary.id, text);
      return;
    } catch {
      // The review works without it, and the file can be opened again.
    }
  }
}

export function findOpened(id: string): PlayedGame | undefined {
  try {
    const kept: { version: number; summary: GameSummary; rawvf: string } | null = JSON.parse(
      sessionStorage.getItem(PREFIX + id) ?? "null",
    );
    if (kept?.version !== VERSION) return undefined;
    return { summary: kept.summary, replay: readRawvf(new TextEncoder().encode(kept.rawvf)).replay };
  } catch {
    return undefined;
  }
}
