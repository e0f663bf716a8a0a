import { expect, it } from "vitest";
import { fill, Game, generate, solve } from "../../src/index.js";

it.each([
  ["a level in place of generate's options", () => generate("hard"), /as in \{level/],
  ["a code in place of a game's options", () => new Game("5x5:2,2,mc54c840"), /\{board: code\}/],
  ["a total in place of solve's options", () => solve({ rows: ["1#"] }, 1), /are an object/],
  ["null for options", () => generate(null), /are an object/],
  ["rows in place of fill's text", () => fill(["*", "."]), /takes text/],
])("refuses %s", (_, call, remedy) => {
  expect(call).toThrow(
    expect.objectContaining({ code: "bad-input", message: expect.stringMatching(remedy) }),
  );
});
