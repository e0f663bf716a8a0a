// A replay file that is only opened is in no history. Its tab keeps it, so that a reload or Back finds it again.

import { readRawvf } from "../../formats/replay/rawvf.js";
import { makeRawvf } from "../../formats/replay/rawvf-writer.js";
import type { GameSummary, PlayedGame } from "../../history/record.js";
import { LocalTexts } from "./local-texts.js";

const VERSION = 1;

const texts = new LocalTexts("tab/opened", "sessionStorage");

export function keepOpened({ summary, replay }: PlayedGame): void {
  const text = JSON.stringify({ version: VERSION, summary, rawvf: makeRawvf(replay) });
  try {
    texts.put(summary.id, text);
  } catch {
    // The storage is full, so earlier files make room. If that fails too, the file can still be opened again.
    for (const id of texts.names()) texts.remove(id);
    texts.putIfPossible(summary.id, text);
  }
}

export function findOpened(id: string): PlayedGame | undefined {
  try {
    const kept: { version: number; summary: GameSummary; rawvf: string } | null = JSON.parse(
      texts.get(id) ?? "null",
    );
    if (kept?.version !== VERSION) return undefined;
    return { summary: kept.summary, replay: readRawvf(new TextEncoder().encode(kept.rawvf)).replay };
  } catch {
    return undefined;
  }
}
