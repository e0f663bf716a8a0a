import { expect, test } from "vitest";
import { renderSound, SOUND_NAMES } from "../../src/web/feel/sounds.js";

const RATE = 48_000;
const RESULTS = ["lost", "won", "best"];

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const changesOf = (samples) => samples.slice(1).map((sample, at) => sample - samples[at]);

test.each(SOUND_NAMES)("the sound %s is short and soft, and does not click", (name) => {
  const samples = renderSound(name, RATE);
  expect(samples.length / RATE).toBeLessThan(RESULTS.includes(name) ? 1.25 : 0.35);
  expect(peakOf(samples)).toBeGreaterThan(0.05);
  expect(peakOf(samples)).toBeLessThan(0.35);
  // A click is a jump in the wave, which stands out in its second differences. Silence lies on both sides.
  const padded = Float32Array.from([0, 0, ...samples, 0, 0]);
  expect(peakOf(changesOf(changesOf(padded)))).toBeLessThan(peakOf(samples) / 5);
  expect(Math.abs(samples.at(-1))).toBeLessThan(0.001);
});
