/** A seed for a process or a visitor. Each of one test's is different, and the same on every run. */
export function nextSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
