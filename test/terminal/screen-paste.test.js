import { expect, test } from "vitest";
import { gameArgument } from "../../src/formats/replay/link.js";
import { layoutOf } from "../support/boards.js";
import { boardFile, keysTo, openSaper, smallGame } from "./screen-driver.js";

const bracketed = (text) => `\x1b[200~${text}\x1b[201~`;

/** Ann's win on `..*.`, with hints. */
function annsLink(name = "Ann") {
  const moves = [0, 3].map((cell, at) => ({ timeMs: 60_000 * at, action: "open", cell }));
  const game = { replay: { layout: layoutOf("..*."), moves }, start: 0, mode: "classic", startedAt: 1e12 };
  return `https://example.org/#game=${gameArgument({ ...game, name, marks: ["hint"] })}`;
}

test("a pasted link or code opens, marked as a paste or not, and the game in progress can be continued", async () => {
  const run = await smallGame();
  await run.send(`${keysTo(3, 4)}f`).untilCell(3, 4, "⚑");
  await run.send(bracketed("good morning")).until("There is no Saper link");
  await run.send(bracketed(annsLink().slice(0, -12))).until("cut short");
  await run.send("\x1b[A").until(() => !run.text.includes("cut short"));
  await run.send(bracketed("5x5:2,2,mc54c840")).until(/^ +1 +2 +3 +4 +5 *$/m);
  await run.send(`Try this: ${annsLink()}\r`).until("Ann cleared this board in 60.000 s (used hints)");
  await run.quit();

  const next = await openSaper([], { home: run.home });
  await next.send("0").untilCell(3, 4, "⚑");
  expect(next.games.filter(({ player }) => player === undefined)).toEqual([]);
});

test("the name box takes text that arrives at once, and a link that comes back says who won", async () => {
  const run = await openSaper(["play", "--board", boardFile(["..*."])]);
  await run.send(`${keysTo(1, 1)} lll `).until("Challenge");
  await run.send("o").until("What should your friends call you?");
  await run.send("Kate 王小明").until(/> Kate 王 ?小 ?明/);
  await run.send(bracketed(" Żed\x07\n")).until("Żed");
  await run.send("\r").until('saper play --board "LINK"');
  await run.send(bracketed(annsLink())).until(/You beat Ann \(used hints\) by \d/);
});

test("the menu names its digits as keys, Rush has one, and a form takes a pasted number", async () => {
  const run = await openSaper();
  expect(run.text).toMatch(/Today +key 9[\s\S]*Rush +key 7/);
  await run.send("15").until("Width");
  await run.send(bracketed("27\n")).until("‹ 27 ›");
  await run.send("\x1b").until("Easy");
  await run.send("8").until("key 7");
  await run.send("7").until("Time left");
});

test("leaving in the middle of a Rush says that it goes on", async () => {
  const run = await openSaper(["rush"]);
  await run.until("Time left");
  await run.send("\t ").until("end this Rush");
  await run.send("q").until("Your Rush goes on");
});

test("Help shows the marks of large and small cells, and those of a reason", async () => {
  const run = await openSaper([], { rows: 90 });
  await run.send("5").until("A click that was wasted");
  for (const line of [
    /\(2\) 2' +The number/,
    /\[ \] \[\] +The cursor/,
    /A +A group/,
    /✱ +A mine, shown once/,
  ])
    expect(run.text).toMatch(line);
});

test("a class's table leaves room to say that a link could not be read", async () => {
  const run = await openSaper();
  const links = Array.from({ length: 30 }, (_, pupil) => annsLink(`Pupil ${pupil}`));
  await run.send(bracketed([annsLink().slice(0, -12), ...links].join("\n"))).until("30 players");
  expect(run.text).toContain("could not be read");
});

test("a puzzle with no total shows no count of mines", async () => {
  const run = await openSaper();
  await run.send(bracketed("#puzzle=1.4.2...d1221")).until("Puzzle");
  expect(run.text).not.toContain("Mines left");
});
