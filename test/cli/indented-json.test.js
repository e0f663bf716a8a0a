import { expect, it } from "vitest";
import { saper } from "../support/cli.js";

const indented = (rows) => `${JSON.stringify({ note: "a } in a text", rows }, null, 2)}\n`;

it("solves each indented object of JSON, and goes on after one that was never closed", () => {
  const input = `${indented(["###", "121"])}{\n  "rows": [\n${indented(["#1", "11"])}`;
  const answers = saper(["solve", "--json"], { input }).stdout.trim().split("\n").map(JSON.parse);
  expect(answers).toMatchObject([
    { safe: [[1, 2]] },
    { error: expect.stringMatching(/^line 8/) },
    { safe: [] },
  ]);
});
