import { expect, it } from "vitest";
import { keysTo, openSaper } from "./screen-driver.js";

it("opens the course, leads back to its menu with the progress, and drills by key", async () => {
  const run = await openSaper(["learn"]);
  await run.until("press Space to open a cell");
  await run.send(" ").until("Well done!");
  await run.send("\x1b").until(/First steps +1 of 6 lessons/);
  await run.send("7").until("show me");
  await run.send("i").until("enter next");
  await run.send("\x1b").until("First steps");
  await run.send("9").until(/Done +Right +Time +Due[\s\S]* 0% /);
  const endOf = (text) => run.find(text).x + text.length;
  expect(endOf(" 0%")).toBe(endOf("Right"));
  await run.quit();
  expect(run.games).toEqual([]);
});

it("shows the odds of every cell in the lesson on guessing, far from the numbers too", async () => {
  const run = await openSaper(["learn"]);
  await run.until("Lesson 1 of 24");
  await run.send("n".repeat(21)).until("The best guess");
  await run.send("xi").untilCell(5, 6, "29%");
  await run.quit();
});

it("shows a flag on a lettered cell, and says what two letters mean", async () => {
  const run = await openSaper(["learn"]);
  await run.until("Lesson 1 of 24");
  await run.send("n".repeat(8)).until("AB in both groups");
  await run.send(`${keysTo(2, 2)}f`).untilCell(2, 2, "⚑A");
  await run.quit();
});

it("continues a lesson's game in its lesson after the program has ended", async () => {
  const first = await openSaper(["learn"]);
  await first.until("Lesson 1 of 24");
  await first.send("n".repeat(5)).until("Your first game");
  await first.send("f").until(/Mines left +9/);
  await first.send(`${keysTo(1, 1)} `).until(() => first.text.includes("i hint"));
  await first.quit();
  const second = await openSaper([], { home: first.home });
  await second.until("Continue");
  await second.send("0").until("Lesson 6 of 24");
  await second.until(/Mines left +9/);
  await second.quit();
});
