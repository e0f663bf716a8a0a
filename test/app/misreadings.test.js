// Words that a first-time reader took for something else.
import { expect, it } from "vitest";
import { topicTitle } from "../../src/app/learn/words.js";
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
