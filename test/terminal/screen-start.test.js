import { describe, expect, test } from "vitest";
import { LEVELS } from "../../src/board/levels.js";
import { quickStart } from "../../src/cli/quick-start.js";
import { openSaper } from "./screen-driver.js";

describe("the quick start", () => {
  test("takes the common flags in any order", () => {
    expect(quickStart(["--lang", "pl"])).toEqual({ language: "pl" });
    expect(quickStart("play --seed x --lang zh-TW --mode modern --level evil".split(" "))).toEqual({
      language: "zh-TW",
      open: { kind: "game", choice: { kind: "dealt", spec: LEVELS.evil, mode: "modern", seed: "x" } },
    });
  });

  test("takes a custom board", () => {
    expect(quickStart("play --mines 150 --size 20x10 --mode classic".split(" ")).open.choice).toEqual({
      kind: "dealt",
      spec: { width: 20, height: 10, mines: 150 },
      mode: "classic",
    });
  });

  test.each([
    "stats",
    "--level hard",
    "--lang de",
    "play --help",
    "play --level",
    "play --level huge --level hard",
    "play --mode Classic",
    "play --seed --plain",
    "play --level hard --mines 5",
    "play --size 20x10",
    "play --size 20x10 --mines 1e1",
    "play --size 20x10 --mines 30 --level hard",
    "play --size 20x10 --mines 150",
    "play --size 0x10 --mines 0",
    "play --size 1001x10 --mines 5 --mode classic",
  ])("leaves `saper %s` to the flag parser", (line) => {
    expect(quickStart(line.split(" "))).toBeUndefined();
  });

  test("opens the same game as the flag parser does", async () => {
    const opened = async (line) => {
      const run = await openSaper(line.split(" "));
      await run.send(" ").until(/ i /);
      return run.text.replace(/Czas +\d+/, "");
    };
    expect(await opened("play --level normal --mode modern --seed x --lang pl")).toBe(
      await opened("play --level=normal --mode=modern --seed=x --lang=pl"),
    );
  });
});
