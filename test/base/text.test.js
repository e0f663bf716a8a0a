import fc from "fast-check";
import { expect, test } from "vitest";
import { readLines } from "../../src/base/text.js";

async function linesOf(chunks, maxLength) {
  const lines = [];
  for await (const line of readLines(chunks, maxLength)) lines.push(line);
  return lines;
}

test("a stream gives the same lines however it is encoded and cut", async () => {
  const texts = fc.array(fc.constantFrom("a", "雷", "💣", "\r", "\n", "\r\n")).map((parts) => parts.join(""));
  const property = fc.asyncProperty(
    texts,
    fc.constantFrom("utf8", "utf16le"),
    fc.nat(5),
    async (text, encoding, size) => {
      const bytes = Buffer.from(`\ufeff${text}`, encoding);
      const chunks = [bytes.subarray(0, 2)];
      for (let at = 2; at < bytes.length; at += size + 1) chunks.push(bytes.subarray(at, at + size + 1));
      const lines = text.replaceAll("\r\n", "\n").split(/[\r\n]/);
      if (lines.at(-1) === "") lines.pop();
      const expected = lines.map((line, at) => ({
        number: at + 1,
        text: line.length > 3 ? "" : line,
        isTooLong: line.length > 3,
      }));
      expect(await linesOf(chunks, 3)).toEqual(expected);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a line that never ends is reported when it passes the limit", async () => {
  function* endless() {
    for (;;) yield Buffer.alloc(100, "x");
  }
  expect((await readLines(endless(), 1000).next()).value).toEqual({ number: 1, text: "", isTooLong: true });
});
