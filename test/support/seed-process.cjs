// Preloaded into each process that a test starts, by `environment()` in cli.js.
const { seededValues } = require("./seeded-values.cjs");

// Replacing the whole of `crypto` spares each process the time that Node takes to load it.
const getRandomValues = seededValues(Number(process.env.SAPER_TEST_SEED));
Object.defineProperty(globalThis, "crypto", { value: { getRandomValues } });

if (process.env.SAPER_TEST_NOW) {
  const realNow = Date.now;
  const shiftMs = Date.parse(process.env.SAPER_TEST_NOW) - realNow();
  Date.now = () => realNow() + shiftMs;
}
