import { expect, test } from "vitest";
import { HeldKey } from "../../src/terminal/screen/held-key.js";

function switchesAt(times) {
  const key = new HeldKey();
  return times.filter((time) => key.switches(time)).length;
}

test.each([250, 500, 660])("a key that begins to repeat after %i ms ends up switched once", (delay) => {
  const repeats = Array.from({ length: 40 }, (_, count) => delay + count * 33);
  expect(switchesAt([0, ...repeats]) % 2).toBe(1);
});

test("presses at the pace of a hand each switch", () => {
  expect(switchesAt([0, 200, 450, 3000])).toBe(4);
});
