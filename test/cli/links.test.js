import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { gameArgument } from "../../src/formats/replay/link.js";
import { layoutOf } from "../support/boards.js";
import { saper, scratch } from "../support/cli.js";

/** A game on `..*.` that opens the first cell and then `last`: 3 wins and 2 is the mine. */
function linkOf(name, timeMs, { last = 3, ...changes } = {}) {
  const moves = [
    { timeMs: 0, action: "open", cell: 0 },
    { timeMs, action: "open", cell: last },
  ];
  const game = {
    replay: { layout: layoutOf("..*."), moves },
    start: 0,
    mode: "classic",
    startedAt: 1e12,
    marks: [],
  };
  return `https://example.org/#game=${gameArgument({ ...game, name, ...changes })}`;
}

it("makes a board's table from a chat log, with each person's first try and their names as text", () => {
  const home = scratch();
  const chat = [
    "Good morning!\n".repeat(30_000),
    `Ann: ${linkOf("Ann", 5000)}.`,
    `Bob: (${linkOf("=Bob\x1b[2J", 900, { last: 2 })})`,
    `Cy: ${linkOf("Cy", 4000, { marks: ["hint"] })}`,
    `Ann: ${linkOf("Ann", 100, { startedAt: 2e12 })}`,
    `Di: ${linkOf("Di", 1).slice(0, -12)}`,
  ].join("\n");
  const imported = saper(["history", "import"], { home, input: chat });
  expect(imported).toMatchObject({ status: 1, stderr: expect.stringMatching(/link 5: .*cut short/) });
  expect(imported.stdout).toMatch(/, 1 link not read\.\n$/);

  const board = (...flags) => saper(["history", "--board", linkOf("", 1), ...flags], { home }).stdout;
  expect(JSON.parse(board("--json"))).toMatchObject([
    { player: "Cy", timeMs: 4000, unranked: ["imported", "hint", "guest"] },
    { player: "Ann", timeMs: 5000 },
    { result: "lost" },
  ]);
  expect(board("--all")).toMatch(/4 +Ann +0\.100 s +\w+ +had seen the board\n/);
  expect(board("--csv")).toContain(",'=Bob\ufffd[2J,");
  expect(saper(["stats", "--json"], { home }).stdout).toBe(saper(["stats", "--json"]).stdout);
});

it("races a link, and sends back one that says that the player had watched first", () => {
  const home = scratch();
  writeFileSync(join(home, "settings.json"), '{"name": "Bob", "site": "https://bob.example/saper"}');
  const link = linkOf("Ann", 60_000);
  expect(JSON.parse(saper(["review", link, "--json"], { home }).stdout).timeMs).toBe(60_000);
  saper(["play", "--plain", "--board", link], { home, input: "1 1\n1 4\n" });

  const table = () => JSON.parse(saper(["history", "--board", link, "--json"], { home }).stdout);
  const [, own] = table();
  const back = saper(["convert", own.id, "--to", "link"], { home }).stdout;
  expect(back).toMatch(/^https:\/\/bob\.example\/saper\/#game=1\./);
  saper(["history", "import", back], { home });
  expect(table().map(({ player }) => player)).toEqual(["Ann", undefined]);

  const anns = scratch();
  saper(["history", "import", back], { home: anns });
  expect(saper(["history", "--board", link], { home: anns }).stdout).toMatch(/Bob .* had seen the board/);
});

it("refuses to race a fair game, and begins links with SAPER_SITE", () => {
  const fair = linkOf("Ann", 1, { mode: "fair" });
  expect(saper(["play", "--board", fair])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/not raced/),
  });
  const env = { SAPER_SITE: "https://school.example" };
  const again = saper(["convert", "--to", "link"], { env, input: fair }).stdout;
  expect(again).toBe(`${fair.replace("example.org", "school.example")}\n`);
});

it("says who won when a link comes back for a board that has been played", () => {
  const home = scratch();
  const play = (link, input) => saper(["play", "--plain", "--board", link], { home, input }).stdout;
  expect(play(linkOf("Ann", 60_000), "1 1\n1 4\n")).toContain("You beat Ann by");
  expect(play(linkOf("Bob", 90_000, { marks: ["hint"] }), "")).toMatch(
    /^You are in place 1 of 3\. You beat Bob \(used hints\) by \d/,
  );
});

it("points to --board when a link is given without it", () => {
  for (const command of [[], ["play"]]) {
    const refusal = saper([...command, linkOf("Ann", 1)]);
    expect(refusal).toMatchObject({ status: 2, stderr: expect.stringContaining("--board") });
  }
});

it("says how to answer a puzzle, without pointing to its solution", () => {
  for (const command of [["play", "--board"], ["drill"]]) {
    const { stderr } = saper([...command, "#puzzle=1.4.2.3..e12a"]);
    expect(stderr).toMatch(/run "saper" and paste/);
  }
});
