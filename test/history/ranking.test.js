import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LEVELS } from "../../src/board/levels.js";
import { sortGames } from "../../src/history/queries/filter.js";
import { FIRST_SHOWN, placeOf, rank } from "../../src/history/queries/ranking.js";
import { CATALOGUES } from "../../src/i18n/catalogues.js";
import { gameLines, rankingLines } from "../../src/terminal/reports/ranking.js";
import { textWidth } from "../../src/terminal/text.js";
import { anySummaries, SEEDED, summaryOf } from "./games.js";

function sortedRivals(games, { width, height, mines, mode, grade }) {
  return games
    .filter((game) => game.result === "won" && game.unranked.length === 0 && game.grade === grade)
    .filter(
      (game) => game.width === width && game.height === height && game.mines === mines && game.mode === mode,
    )
    .sort((a, b) => a.timeMs - b.timeMs || a.startedAt - b.startedAt || (a.id < b.id ? -1 : 1));
}

describe("the ranking", () => {
  it("equals a full sort, whatever the limit", () => {
    const check = (games, limit) => {
      const groups = rank(games, limit);
      for (const group of groups) {
        expect(group.games).toEqual(sortedRivals(games, group).slice(0, limit));
        expect(group.total).toBe(sortedRivals(games, group).length);
      }
      const ranked = games.filter((game) => sortedRivals([game], game).length > 0);
      expect(groups.reduce((sum, { total }) => sum + total, 0)).toBe(ranked.length);
    };
    fc.assert(fc.property(anySummaries, fc.constantFrom(1, 2, 3, undefined), check), SEEDED);
  });

  it("gives a win the place that it is listed in, stored yet or not", () => {
    const check = (games) => {
      for (const game of games) {
        const rivals = sortedRivals(games, game);
        const place = rivals.includes(game)
          ? { place: rivals.indexOf(game) + 1, of: rivals.length }
          : undefined;
        const others = games.filter((other) => other !== game);
        expect([placeOf(games, game), placeOf(others, game)]).toEqual([place, place]);
      }
    };
    fc.assert(fc.property(anySummaries, check), { ...SEEDED, numRuns: 30 });
  });

  it("goes by level, then mode, with custom boards last and apart by size and mines", () => {
    const games = [{ mines: 12 }, { width: 5 }, { mines: 11 }, LEVELS.evil, {}, { mode: "no-guess" }].map(
      summaryOf,
    );
    expect(rank(games).map(({ level, width, mines, mode }) => `${level} ${width} ${mines} ${mode}`)).toEqual([
      "easy 8 10 no-guess",
      "easy 8 10 classic",
      "evil 30 130 classic",
      "custom 5 10 classic",
      "custom 8 11 classic",
      "custom 8 12 classic",
    ]);
  });
});

describe("the tables", () => {
  it("show the best 20 of a group, and how many more there are", () => {
    const games = Array.from({ length: 23 }, (_, index) =>
      summaryOf({ timeMs: 23_000 - index * 1000, bbbv: 10 }),
    );
    const lines = rankingLines(CATALOGUES.en, rank(games, FIRST_SHOWN));
    expect(lines).toHaveLength(23);
    expect(lines[2]).toMatch(new RegExp(`^ +1 +1\\.000 s +10\\.00 .* ${games[22].id}$`));
    expect(lines.at(-1)).toBe("  and 3 more");
  });

  it.each(Object.keys(CATALOGUES))("stay aligned in %s", (language) => {
    const games = [{ timeMs: 1_000_000 }, LEVELS.evil, { mines: 3, mode: "no-guess" }].map((changes) =>
      summaryOf({ ...changes, daily: "2026-12-25" }),
    );
    const messages = CATALOGUES[language];
    const columnsOf = (lines, pattern) =>
      lines
        .filter((line) => pattern.test(line))
        .map((line) => textWidth(line.slice(0, line.search(pattern))));
    const ids = columnsOf(rankingLines(messages, rank(games)), /(?<= {2})(ID|\w{10})$/);
    expect(ids).toEqual(Array(6).fill(ids[0]));
    const { columns, daily } = messages.history;
    const notes = columnsOf([...gameLines(messages, games)], new RegExp(`${columns.notes}|${daily("")}`));
    expect(notes).toEqual(Array(4).fill(notes[0]));
  });
});

it("a guest's win, a cheat's and one on a known board head no list of bests", () => {
  const wins = ["guest", "cheat", "known-board", "imported"].map((id, at) => ({
    id,
    result: "won",
    timeMs: 1000 + at,
    startedAt: 0,
    bbbv: 9,
    unranked: [id],
  }));
  for (const order of ["time", "speed"])
    expect(sortGames(wins, order).map(({ id }) => id)).toEqual(["imported"]);
  expect(sortGames(wins, "date")).toHaveLength(4);
});
