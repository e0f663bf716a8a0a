import { renderSound, SOUND_NAMES, type SoundName } from "./sounds.js";

/** Enough for the highest overtone, and half the work of the usual rate. */
const SAMPLES_PER_SECOND = 24_000;
/** A running audio device uses the processor even in silence, so it is stopped after this long. */
const SLEEP_AFTER_MS = 5000;
/** One press may place eight flags. Played together, their sounds would add up to a loud one. */
const SAME_PRESS_MS = 15;

/** Plays the page's sounds. */
export class Speaker {
  private readonly context = new AudioContext();
  private readonly buffers = new Map<SoundName, AudioBuffer>();
  private last: { readonly name: SoundName; readonly at: number } | undefined;
  private sleepTimer: number | undefined;

  constructor() {
    // Working out a long sound takes more than a frame, so it is done now, in turns, and not at a move.
    for (const name of SOUND_NAMES) setTimeout(() => this.bufferOf(name));
    this.sleepSoon();
  }

  /** Call it as a press begins: a browser starts sound only then, and it is ready by the time of the move. */
  wake(): void {
    // If the browser refuses, the game goes on in silence.
    if (this.context.state !== "running") this.context.resume().catch(() => {});
    this.sleepSoon();
  }

  play(name: SoundName): void {
    const { context, last } = this;
    const now = performance.now();
    if (last?.name === name && now - last.at < SAME_PRESS_MS) return;
    this.last = { name, at: now };
    this.wake();
    const source = new AudioBufferSourceNode(context, { buffer: this.bufferOf(name) });
    source.connect(context.destination);
    source.start();
  }

  close(): void {
    clearTimeout(this.sleepTimer);
    void this.context.close();
  }

  private sleepSoon(): void {
    clearTimeout(this.sleepTimer);
    this.sleepTimer = setTimeout(() => this.context.suspend(), SLEEP_AFTER_MS);
  }

  private bufferOf(name: SoundName): AudioBuffer {
    const known = this.buffers.get(name);
    if (known) return known;
    const samples = renderSound(name, SAMPLES_PER_SECOND);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLES_PER_SECOND });
    buffer.copyToChannel(samples, 0);
    this.buffers.set(name, buffer);
    return buffer;
  }
}
