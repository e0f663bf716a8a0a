import { expect, it } from "vitest";
import { openSaper } from "./screen-driver.js";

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
