import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { saper } from "../support/cli.js";

const FAILING = ["review", "no-such-file.avf"];

test("a failure is one line, with no stack", () => {
  expect(saper(FAILING).stderr.trim().split("\n")).toHaveLength(1);
});

test("SAPER_DEBUG adds the stack, which leads to the line of the source that made the error", () => {
  const { status, stderr } = saper(FAILING, { env: { SAPER_DEBUG: "1" } });
  expect(status).toBe(1);
  const [, file, line] = /^\s+at .*?\(?([^\s(]+\.ts):(\d+):\d+/m.exec(stderr);
  expect(readFileSync(file, "utf8").split("\n")[line - 1]).toMatch(/new \w*Error/);
});
