// Words that a first-time reader took for something else.
import { expect, it } from "vitest";
import { placesNamedIn } from "../../src/app/board/display.js";
import { topicTitle } from "../../src/app/learn/words.js";
import { statistics } from "../../src/history/queries/stats.js";
import { CATALOGUES } from "../../src/i18n/catalogues.js";
import { fakeApp } from "../support/app.js";

it("says that a name which stands alone is a pattern's", () => {
  const titles = ["full", "satisfied"].map((topic) => topicTitle(fakeApp(), topic));
  expect(titles).toEqual(["Exact fit pattern", "Finished number pattern"]);
  expect(topicTitle(fakeApp(), "guess")).not.toContain("pattern");
});

it("writes no Polish count of mines that reads as minutes", () => {
  const { words, play, screen } = CATALOGUES.pl;
  const texts = [
    words.board({ width: 8, height: 8, mines: 10 }),
    play.minesLeft,
    screen.legend.group("most", 5),
  ];
  for (const text of texts) expect(text).not.toMatch(/\bmin\b/);
});

it("numbers only the rows and columns that the words on show name", () => {
  const caption = { text: "(1,2) is safe.", pointing: "This cell is safe.", marks: new Map([[1, "safe"]]) };
  expect(placesNamedIn({ remark: { caption } })).toEqual([]);
  for (const { learn, words } of Object.values(CATALOGUES)) {
    const asides = [learn.inTheGame(words.cell([2, 16]))];
    expect(placesNamedIn({ remark: { caption }, asides })).toEqual([[2, 16]]);
  }
});

it("keeps the course's games, and their second tries, out of the statistics", () => {
  const easy = { width: 8, height: 8, mines: 10, mode: "no-guess", startedAt: 0, timeMs: 1000 };
  const games = [
    { ...easy, id: "a", result: "lost", unranked: ["lesson"] },
    { ...easy, id: "b", result: "won", unranked: ["lesson", "undo", "retry"] },
  ];
  expect(statistics(games, new Map())).toMatchObject({ groups: [], retries: 0, courseGames: 2 });
});
