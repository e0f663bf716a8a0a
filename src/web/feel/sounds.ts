// Every sound is a few notes, worked out sample by sample, so the page has no sound files.
import type { Happening } from "../../game/happening.js";

/** `spread` is for a click that opens a whole area. */
export type SoundName = Happening["kind"] | "spread";

interface Note {
  readonly atMs: number;
  readonly lastsMs: number;
  readonly hertz: number;
  /** The pitch that it slides to by its end. */
  readonly toHertz?: number;
  /** Its greatest amplitude, where 1 is the loudest that can be played. */
  readonly volume: number;
  /** How strong its overtones are. With none it is a soft, round blip. */
  readonly brightness?: number;
}

/** A wave that starts or stops at once is heard as a click, so each note rises over this time. */
const RISE_MS = 4;
/** How steeply a note dies away, as a struck bar does. */
const DECAY = 4;

/** The notes are all from the pentatonic scale on C, so sounds that overlap in fast play never clash. */
const [C4, E4, G4, A4] = [261.63, 329.63, 392, 440];
const [C5, D5, E5, G5, A5] = [523.25, 587.33, 659.26, 783.99, 880];
const [C6, E6, G6, C7] = [1046.5, 1318.51, 1567.98, 2093];

const SOUNDS: Readonly<Record<SoundName, readonly Note[]>> = {
  opened: [{ atMs: 0, lastsMs: 70, hertz: C5, volume: 0.16, brightness: 0.15 }],
  chorded: inTurn([C5, G5], 32, { lastsMs: 80, volume: 0.12, brightness: 0.15 }),
  spread: inTurn([C5, D5, E5, G5, A5], 36, { lastsMs: 130, volume: 0.09, brightness: 0.15 }),
  flagged: [{ atMs: 0, lastsMs: 90, hertz: A4, toHertz: A5, volume: 0.16 }],
  unflagged: [{ atMs: 0, lastsMs: 90, hertz: E5, toHertz: E4, volume: 0.12 }],
  // A phone's speaker cannot play the thud itself, but it does play its overtones and the notes that follow.
  lost: [
    { atMs: 0, lastsMs: 420, hertz: 170, toHertz: 45, volume: 0.24, brightness: 0.6 },
    ...inTurn([G4, E4, C4], 130, { atMs: 140, lastsMs: 300, volume: 0.08, brightness: 0.2 }),
  ],
  won: inTurn([C5, E5, G5, C6], 85, { lastsMs: 520, volume: 0.12, brightness: 0.25 }),
  // It waits, to come in as the notes of the win end.
  best: inTurn([G5, C6, E6, G6, C7], 70, { atMs: 380, lastsMs: 520, volume: 0.08, brightness: 0.15 }),
  right: inTurn([G5, C6], 70, { lastsMs: 200, volume: 0.11, brightness: 0.2 }),
  wrong: inTurn([E4, C4], 100, { lastsMs: 220, volume: 0.13, brightness: 0.35 }),
};

export const SOUND_NAMES = Object.keys(SOUNDS) as readonly SoundName[];

/** A click that opens this many cells is heard as an area that spreads. */
const CELLS_IN_A_SPREAD = 9;

export function soundOf({ kind, opened = [] }: Happening): SoundName {
  const isOpening = kind === "opened" || kind === "chorded";
  return isOpening && opened.length >= CELLS_IN_A_SPREAD ? "spread" : kind;
}

/** The sound's samples, from -1 to 1. */
export function renderSound(name: SoundName, samplesPerSecond: number): Float32Array<ArrayBuffer> {
  const notes = SOUNDS[name];
  const samplesIn = (ms: number) => Math.round((ms * samplesPerSecond) / 1000);
  const samples = new Float32Array(
    Math.max(...notes.map((note) => samplesIn(note.atMs) + samplesIn(note.lastsMs))),
  );
  for (const { atMs, lastsMs, hertz, toHertz = hertz, volume, brightness = 0 } of notes) {
    const [start, length] = [samplesIn(atMs), samplesIn(lastsMs)];
    let phase = 0;
    for (let at = 0; at < length; at++) {
      const progress = at / length;
      const rise = Math.min(at / samplesIn(RISE_MS), 1);
      // The second factor brings it down to silence exactly as it ends.
      const fall = Math.exp(-DECAY * progress) * (1 - progress ** 2);
      const overtones = brightness * (1 - progress) * (Math.sin(2 * phase) + Math.sin(3 * phase) / 2);
      samples[start + at] += volume * rise * fall * (Math.sin(phase) + overtones);
      phase += (2 * Math.PI * hertz * (toHertz / hertz) ** progress) / samplesPerSecond;
    }
  }
  return samples;
}

/** Notes that are alike but for their pitch, played one after another. */
function inTurn(
  pitches: readonly number[],
  everyMs: number,
  { atMs = 0, ...note }: Omit<Note, "hertz" | "atMs"> & { readonly atMs?: number },
): Note[] {
  return pitches.map((hertz, place) => ({ ...note, hertz, atMs: atMs + place * everyMs }));
}
