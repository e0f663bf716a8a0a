// The fixture was written by the first release. Whatever else changes, these must go on passing.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { claimDaily } from "../../src/node/storage/daily-claims.js";
import { ROOT, saper, scratch } from "../support/cli.js";
import { openSaper } from "../terminal/screen-driver.js";

const FIXTURE = join(ROOT, "test/fixtures/release-1");
const stored = (name) => JSON.parse(readFileSync(join(FIXTURE, name), "utf8"));

function copiedHome() {
  const home = scratch();
  cpSync(join(FIXTURE, "home"), home, { recursive: true });
  return home;
}

function importedHome() {
  const home = scratch();
  expect(saper(["history", "import", join(FIXTURE, "export.jsonl")], { home }).status).toBe(0);
  return home;
}

function answer(home, ...args) {
  const { stdout, stderr, status } = saper([...args, "--json"], { home });
  expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
  return JSON.parse(stdout);
}

describe("what the first release stored", () => {
  test.each([
    ["the data folder", copiedHome],
    ["the export", importedHome],
  ])("%s gives the same games, statistics and replays", (_, open) => {
    const home = open();
    expect(answer(home, "history", "--all")).toMatchObject(stored("history.json"));
    // Release 1 counted a loss on a given board in the win rate.
    const stats = stored("stats.json").map((group) =>
      group.width === 5 && group.wins === 0 ? { ...group, winRate: null } : group,
    );
    expect(answer(home, "stats")).toMatchObject(stats);
    expect(answer(home, "review", "zs94st8fnz")).toMatchObject({
      rows: [".*.*.", ".....", "....."],
      moves: [
        { timeMs: 0, action: "open", cell: [3, 3] },
        { timeMs: 430, action: "chord", cell: [2, 1] },
      ],
    });
  });

  test("the saved game continues, with its clock and the settings", async () => {
    const run = await openSaper([], { home: copiedHome() });
    await run.until("Kontynuuj");
    await run.send("\r").untilCell(1, 1, "⚑");
    expect(run.text).toMatch(/Pozostało min +39\b/);
    await run.send("g0e").until(/Pozostało min +40\b/);
    await run.send("n").quit();
    expect(run.games.find(({ id }) => id === "nsd8f0jap8").timeMs).toBeGreaterThanOrEqual(2722);
  });

  test("a daily board that was tried stays tried", async () => {
    vi.stubEnv("SAPER_HOME", copiedHome());
    onTestFinished(() => vi.unstubAllEnvs());
    expect(await claimDaily("2026-12-25", "hard")).toBe(false);
    expect(await claimDaily("2026-12-25", "easy")).toBe(true);
  });
});
