import { appendFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { LEVELS } from "../../src/board/levels.js";
import { makeRawvf } from "../../src/formats/replay/rawvf-writer.js";
import { openFileStore } from "../../src/node/storage/file-store.js";
import { layoutOf } from "../support/boards.js";
import { saper, scratch } from "../support/cli.js";
import { smallWin, summaryOf } from "./games.js";

async function history() {
  const home = scratch();
  const games = [
    { id: "slow", timeMs: 1_000_000, bbbv: 20 },
    { id: "hard", ...LEVELS.hard },
    { id: "fast", timeMs: 9250 },
    { id: "hinted", timeMs: 1, unranked: ["hint"] },
    {
      id: "theirs",
      mines: 5,
      result: "lost",
      unranked: ["imported"],
      importedFrom: "avf",
      player: "=A1;=B1",
    },
  ].map((changes, index) => summaryOf({ startedAt: Date.UTC(2024, 0, index + 1, 20), ...changes }));
  await openFileStore(home).add(games.map((summary) => ({ summary })));
  return home;
}

describe("saper history", () => {
  it("says kindly that there are no games", () => {
    expect(saper(["history"])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^No best times/),
      stderr: "",
    });
    expect(saper(["history", "--json"]).stdout).toBe("[]\n");
  });

  it("shows the ranking with local dates", async () => {
    expect(saper(["history"], { home: await history(), env: { TZ: "Asia/Taipei" } }).stdout).toBe(`\
Easy, random (classic)
  #        Time  Speed  Date              ID
  1     9.250 s         2024-01-04 04:00  fast
  2  1000.000 s   0.02  2024-01-02 04:00  slow

Hard, random (classic)
  #        Time  Speed  Date              ID
  1    10.000 s         2024-01-03 04:00  hard
`);
  });

  it("says with --all why a game is not ranked", async () => {
    const { stdout } = saper(["history", "--all", "--limit", "2"], { home: await history() });
    expect(stdout).toMatch(
      /theirs +Custom \(8x8, 5 mines\).*imported from avf.*\n.*hinted.*not for best times: hint or odds\nand 3 more\n$/,
    );
  });

  it("chooses and orders games in JSON, which no language changes", async () => {
    const home = await history();
    const json = (...flags) =>
      JSON.parse(saper(["history", "--json", "--lang", "pl", ...flags], { home }).stdout);
    const ids = (...flags) => json(...flags).map(({ id }) => id);
    expect(ids()).toEqual(["fast", "slow", "hard"]);
    expect(ids("--all")).toEqual(["theirs", "hinted", "fast", "hard", "slow"]);
    expect(ids("--all", "--level", "custom")).toEqual(["theirs"]);
    expect(json("--level", "expert")).toMatchObject([
      {
        ...LEVELS.hard,
        startedAt: "2024-01-02T20:00:00.000Z",
        level: "hard",
        mode: "classic",
        result: "won",
        timeMs: 10_000,
        ranked: true,
      },
    ]);
  });

  it("sorts the wins, and filters by local dates with both ends included", async () => {
    const home = await history();
    const ids = (...flags) =>
      JSON.parse(saper(["history", "--json", ...flags], { home, env: { TZ: "Asia/Taipei" } }).stdout).map(
        ({ id }) => id,
      );
    expect(ids("--all", "--sort", "time")).toEqual(["hinted", "fast", "hard", "slow"]);
    expect(ids("--all", "--sort", "speed", "--limit", "2")).toEqual(["slow", "hinted"]);
    expect(ids("--all", "--since", "2024-01-03", "--until", "2024-01-04")).toEqual(["fast", "hard"]);
  });

  it("removes games from every list and export, and restores them", async () => {
    const home = await history();
    const run = (...args) => saper(["history", ...args], { home });
    expect(run("remove", "fast", "h")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("2 games' IDs"),
    });
    expect(run("remove", "fast", "sl").stdout).toBe("2 games removed.\n");
    expect(run("export").stdout).not.toMatch(/fast|slow/);
    expect(run("restore", "slow").stdout).toBe("1 game restored.\n");
    expect(JSON.parse(run("--json").stdout).map(({ id }) => id)).toEqual(["slow", "hard"]);
  });

  it("writes CSV in which a name is no formula", async () => {
    expect(saper(["history", "--all", "--csv", "--limit", "1"], { home: await history() }).stdout).toBe(`\
id,startedAt,level,width,height,mines,mode,result,timeMs,ranked,unranked,bbbv,daily,importedFrom,player,grade,solvedBbbv,bbbvPerSecond,clicks,efficiency,flags,rqp,stnb,lossCause
theirs,2024-01-05T20:00:00.000Z,custom,8,8,5,classic,lost,10000,false,imported,,,avf,"'=A1;=B1",,,,,,,,,
`);
  });

  it("reports damage on standard error, and goes on", async () => {
    const home = await history();
    appendFileSync(join(home, "games.jsonl"), 'garbage\n{"v":7,"data":0}\n');
    const { status, stdout, stderr } = saper(["history", "--json"], { home });
    expect([status, JSON.parse(stdout).length]).toEqual([0, 3]);
    expect(stderr).toMatch(/games.jsonl: skipped 1 damaged line \(11\).*\n.*newer Saper \(12\).*\n$/);
  });

  it.each([["--json", "--csv"], ["--limit", "0"], ["--level", "tiny"], ["--since", "2026-02-31"], ["imprt"]])(
    "refuses %s as wrong usage",
    (...flags) => {
      expect(saper(["history", ...flags]).status).toBe(2);
    },
  );
});

describe("saper history import and export", () => {
  it("go on past a missing file and a bad line, and exit with 1", () => {
    const home = scratch();
    const run = saper(["history", "import", "absent.txt", "-"], { home, input: "73 1685000000 1\noops\n" });
    expect(run).toMatchObject({ status: 1, stdout: "standard input: 1 game added, 1 line not read.\n" });
    expect(run.stderr).toMatch(/absent.txt.*\n.*standard input: line 2: "oops"/);
  });

  it("carry a history over, in a file larger than a replay may be", async () => {
    const [from, to] = [await history(), scratch()];
    const file = join(scratch(), "games.jsonl");
    expect(saper(["history", "export", "-o", file], { home: from }).status).toBe(0);
    writeFileSync(file, `${" ".repeat(2 ** 20)}\n`.repeat(33) + readFileSync(file, "utf8"));
    expect(saper(["history", "import", file], { home: to }).stdout).toContain("5 games added.");
    const exported = (home) => saper(["history", "export"], { home }).stdout;
    expect(exported(to)).toBe(exported(from));
  });

  it("take a folder to any depth, with a link that loops", () => {
    const [home, folder] = [scratch(), scratch()];
    mkdirSync(join(folder, "a/b"), { recursive: true });
    symlinkSync(folder, join(folder, "a/loop"), "junction");
    writeFileSync(join(folder, "a/b/game.rawvf"), makeRawvf(smallWin().replay));
    writeFileSync(join(folder, "notes.md"), "# Notes");
    expect(saper(["history", "import", "--guest", "."], { home, cwd: folder })).toMatchObject({
      status: 0,
      stdout: ".: 1 game added as someone else's, 1 file with no game skipped.\n",
    });
    expect(saper(["history", "--all", "--csv"], { home }).stdout).toMatch(
      /,imported guest,2,.*,2,1.333,3,0.667,1,1.125,/,
    );
  });

  it("never erase an earlier export with an empty one", async () => {
    const file = join(scratch(), "games.jsonl");
    saper(["history", "export", "-o", file], { home: await history() });
    const before = readFileSync(file, "utf8");
    const run = saper(["history", "export", "-o", file], { home: scratch() });
    expect(run.stderr).toContain("no games to export");
    expect(readFileSync(file, "utf8")).toBe(before);
  });

  it("never export over the history itself", async () => {
    const home = await history();
    expect(saper(["history", "export", "-o", "games.jsonl"], { home, cwd: home }).stderr).toContain(
      "the history itself",
    );
    expect((await openFileStore(home).list()).games).toHaveLength(5);
  });
});

describe("saper stats", () => {
  it("knows why an imported replay was lost", () => {
    const home = scratch();
    const moves = [0, 2].map((cell) => ({ timeMs: cell * 500, action: "open", cell }));
    saper(["history", "import"], { home, input: makeRawvf({ layout: layoutOf("..*..*"), moves }) });
    expect(JSON.parse(saper(["stats", "--json"], { home }).stdout)).toMatchObject([
      { level: "custom", games: 1, winRate: null, losses: { blunder: 1, unreviewed: 0 } },
    ]);
  });

  it("keeps to ASCII where the locale is not UTF-8", async () => {
    const { stdout } = saper(["stats"], { home: await history(), env: { LANG: "C" } });
    expect(stdout).toMatch(/Typical time +504.625 s/);
    expect(stdout).toMatch(/^[ -~\n]+$/);
  });
});

it("points from an empty ranking to the unranked games, if there are any", () => {
  const home = scratch();
  expect(saper(["history"], { home }).stdout).not.toContain("--all");
  saper(["play", "--seed", "a"], { home, input: "1 1\n" });
  expect(saper(["history"], { home }).stdout).toContain("history --all");
});
