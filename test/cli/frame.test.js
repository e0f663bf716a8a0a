import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { ROOT, saper } from "../support/cli.js";

describe("every command", () => {
  it("tells the package's version", () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
    expect(saper(["--version"]).stdout).toBe(`${version}\n`);
  });

  it.each([
    [["nonsense"], 2, 'no command "nonsense"'],
    [["--lang", "de"], 2, "en, pl, zh-TW"],
    [["play", "--level", "extreme"], 2, "easy, normal, hard and evil"],
    [["play", "--size", "9x9"], 2, "--mines"],
    [["play", "--size", "nine", "--mines", "1"], 2, "WIDTHxHEIGHT"],
    [["play", "--daily", "--seed", "x"], 2, "--daily"],
    [["play", "--size", "5x5", "--mines", "25", "--mode", "classic"], 1, "24"],
    [["play", "--size", "1001x5", "--mines", "1", "--mode", "classic"], 1, "1000"],
    [["play", "--board", "missing.txt"], 1, "missing.txt"],
    [["history", "export", "--level", "hard"], 2, "no --level"],
    [["review"], 1, "game"],
  ])("refuses %j with status %i and no stack trace", (args, status, cause) => {
    const run = saper(args);
    expect([run.status, run.stdout]).toEqual([status, ""]);
    expect(run.stderr).toContain(cause);
    expect(run.stderr).not.toMatch(/^\s+at /m);
  });
});
