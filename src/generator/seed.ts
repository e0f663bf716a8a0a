import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";

export type Random = RandomGenerator;

/** A seed that nobody could have known beforehand. */
export function freshSeed(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/**
 * The stream of random numbers that a text stands for. The daily boards come from it, so it must never
 * change. A cryptographic hash would take longer than dealing a board does.
 */
export function randomFrom(seed: string): Random {
  const text = seed.normalize();
  const state = [1, 2, 3, 4].map((lane) => {
    let hash = scramble(lane);
    for (let at = 0; at < text.length; at++) hash = scramble(hash + text.charCodeAt(at)) + lane;
    return scramble(hash);
  });
  return xoroshiro128plusFromState(state);
}

/** MurmurHash3's last step: each bit of the input flips about half the bits of the output. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
