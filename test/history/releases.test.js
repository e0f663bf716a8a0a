// Each fixture was written by its release. Whatever else changes, these must go on passing.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Game, readLink } from "../../src/index.js";
import { claimDaily } from "../../src/node/storage/daily-claims.js";
import { ROOT, saper, scratch } from "../support/cli.js";
import { openSaper } from "../terminal/screen-driver.js";

function fixtureOf(release) {
  const path = (name) => join(ROOT, `test/fixtures/release-${release}`, name);
  const text = (name) => readFileSync(path(name), "utf8");
  return {
    text,
    stored: (name) => JSON.parse(text(name)),
    copiedHome() {
      const home = scratch();
      cpSync(path("home"), home, { recursive: true });
      return home;
    },
    importedHome() {
      const home = scratch();
      expect(saper(["history", "import", path("export.jsonl")], { home }).status).toBe(0);
      return home;
    },
  };
}

function parseLines(lines) {
  return lines
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

function answer(home, ...args) {
  const { stdout, stderr, status } = saper([...args, "--json"], { home });
  expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
  return JSON.parse(stdout);
}

describe("what the first release stored", () => {
  const { stored, copiedHome, importedHome } = fixtureOf(1);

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
    expect(run.text).toMatch(/Miny +39\b/);
    await run.send("g0e").until(/Miny +40\b/);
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

describe("what the second release stored", () => {
  const { text, stored, copiedHome, importedHome } = fixtureOf(2);

  test.each([
    ["the data folder", copiedHome],
    ["the export", importedHome],
  ])("%s gives the same games, grades, guests, statistics and training", (_, open) => {
    const home = open();
    expect(answer(home, "history", "--all")).toMatchObject(stored("history.json"));
    expect(answer(home, "stats")).toMatchObject(stored("stats.json"));
    const exported = saper(["history", "export", "--with-training"], { home }).stdout;
    expect(parseLines(exported)).toMatchObject(parseLines(text("export.jsonl")));
    expect(saper(["learn", "--plain"], { home }).stdout).toContain("What a number means");
  });

  test("a removed game can be restored", () => {
    const home = copiedHome();
    expect(saper(["history", "restore", "m9vghmwdms"], { home }).status).toBe(0);
    expect(answer(home, "review", "m9vghmwdms").result).toBe("won");
  });

  test("the saved game continues, with its grade and the settings", async () => {
    const run = await openSaper([], { home: copiedHome() });
    await run.until("Continue");
    await run.send("\r").untilCell(16, 4, "⚑");
    expect(run.text).not.toMatch(/Time +\d/);
    await run.send("G0lll9").untilCell(16, 4, "??");
    await run.send("n").quit();
    expect(run.games.find(({ id }) => id === "9gc7ky4utd")).toMatchObject({ grade: 3 });
  });

  test("the library's saved games are restored", () => {
    const { unopened, opened, rows } = stored("library-games.json");
    expect(Game.restore(opened).rows).toEqual(rows);
    expect(Game.restore(unopened).toJSON()).toMatchObject({ grade: 2, seed: "a", moves: [] });
  });
});

describe("what the third release stored", () => {
  const { text, stored, copiedHome, importedHome } = fixtureOf(3);
  const guestsGame = "9j72kwcjtb";

  test.each([
    ["the data folder", copiedHome],
    ["the export", importedHome],
  ])("%s gives the same fair, daily, course and guest's games, mouse path and Rush", (_, open) => {
    const home = open();
    expect(answer(home, "history", "--all")).toMatchObject(stored("history.json"));
    expect(answer(home, "stats")).toMatchObject(stored("stats.json"));
    expect(answer(home, "daily")).toMatchObject({ bestStreak: 1, days: stored("days.json") });
    // The player's try in this table is marked, since they had watched the guest's game.
    expect(answer(home, "history", "--board", guestsGame)).toMatchObject(stored("board-table.json"));
    const exported = saper(["history", "export", "--with-training"], { home }).stdout;
    expect(parseLines(exported)).toMatchObject(parseLines(text("export.jsonl")));
  });

  test("links have the name and the site that are in the settings", () => {
    const link = saper(["convert", "t59ztwxrqg", "--to", "link"], { home: copiedHome() }).stdout;
    expect(link).toMatch(/^https:\/\/example\.org\/saper\/#game=/);
    expect(readLink(link)).toMatchObject({ name: "Player", mode: "fair", result: "won", timeMs: 3109 });
  });

  test("the saved fair game continues, with its question mark", async () => {
    const run = await openSaper([], { home: copiedHome() });
    await run.until("Continue");
    await run.send("\r").untilCell(16, 2, "⚑");
    expect(run.cell(16, 1)).toBe("??");
    await run.send("n").quit();
    expect(run.games.find(({ id }) => id === "1jw76cjm3h")).toMatchObject({ mode: "fair" });
  });

  test("the library's saved fair games are restored, and are still fair", () => {
    const { unopened, opened, rows, finished, status, code } = stored("library-games.json");
    expect(Game.restore(unopened).toJSON()).toMatchObject({ mode: "fair", seed: "a", moves: [] });
    expect(Game.restore(finished)).toMatchObject({ status, code });

    const game = Game.restore(opened);
    expect(game.rows).toEqual(rows);
    // This cell is safe in the saved layout, but to open it is a needless guess.
    game.open([8, 7]);
    expect(game.status).toBe("lost");
  });
});
