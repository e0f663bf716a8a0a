import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { layoutRows } from "../../src/board/layout.js";
import { toCell } from "../../src/board/size.js";
import { dailyBoard } from "../../src/generator/deal.js";
import { parseExportLine } from "../../src/history/transfer/portable.js";
import { scratch } from "../support/cli.js";
import { KEYS, mouse } from "../support/pty.js";
import { boardFile, keysTo, openSaper, SMALL, safeCells, smallGame } from "./screen-driver.js";

/** Pausing saves the game, and the save tells where the mines are. */
async function peek(run) {
  await run.send("p").until("Paused");
  const folder = join(run.home, "saves");
  const name = readdirSync(folder).find((file) => file.endsWith(".json"));
  await run.send("p").until(() => !run.text.includes("Paused"));
  return layoutRows(parseExportLine(readFileSync(join(folder, name), "utf8")).record.replay.layout);
}

describe("whole games", () => {
  test("by keys: from the menu to a new best, its code, the ranking and the next game", async () => {
    const run = await openSaper();
    await run.send("11").until("Open any cell");
    await run.send(" ").until("hint");
    const rows = await peek(run);
    run.send(
      safeCells(rows)
        .map((cell) => `${keysTo(...cell)} `)
        .join(""),
    );
    await run.until(/You win![\s\S]*A new personal best[\s\S]*4 Board code/);
    const [game] = run.games;
    expect(game).toMatchObject({ level: "easy", mode: "no-guess", result: "won", ranked: true });
    const time = `${(game.timeMs / 1000).toFixed(3)} s`;
    expect(run.text).toMatch(new RegExp(`Time +${time}[^]*n new`));

    expect(run.text).not.toContain("8x8:");
    await run.send("c").until("Copied");
    const [code] = /8x8:3,3,m\S+/.exec(run.text);
    expect(run.output).toContain(`\x1b]52;c;${btoa(code)}\x07`);
    await run.send("mn").until("Open any cell");
    await run.send("m2").until(new RegExp(`Easy, no-guess[^]*1 +${time}`));
    await run.send("3").until(/Games won +100%/);
  });

  test("by mouse: hard, from the menu to the win", async () => {
    const run = await openSaper();
    await run.clickOn("Play").until("Hard");
    await run.clickOn("Hard").until("Open any cell");
    await run.click(8, 15).until("hint");
    const cells = safeCells(await peek(run)).map((cell) => run.place(...cell));
    await run.send(cells.map((place) => mouse.click("left", place)).join("")).until("You win!");
    await run.until("Board code");
    await run.clickOn("New game").until("Open any cell");
    expect(run.games).toMatchObject([{ level: "hard", result: "won", ranked: true }]);
  });

  test("a loss shows the mines and says why; its replay leads to another try", async () => {
    const run = await smallGame();
    await run.send(`${keysTo(5, 3)}f${keysTo(3, 4)} `).until("showed that this was a mine");
    expect([run.cell(3, 4), run.cell(5, 1)[0], run.cell(5, 3)]).toEqual(["✱!", "✱", "✗"]);
    expect(run.text).toMatch(/BOOM![\s\S]*1 Play again +2 Review[\s\S]*i show me why/);
    await run.send("i").until("is a mine.");
    await run.send("i").until("would have been safe");
    const markedSafe = SMALL.flatMap((row, y) => [...row].filter((_, x) => run.cell(y + 1, x + 1) === "✓"));
    expect(markedSafe).toEqual(["."]);

    await run.send("r").until("The numbers showed a mine there");
    expect([run.cell(3, 4), run.cell(5, 3)]).toEqual(["!", "⚑"]);
    await run.send(KEYS.left).untilCell(5, 3, "░");
    await run.send("o").untilCell(3, 4, "!");
    await run.send("o\t").until("The numbers showed a mine there");
    await run.send("r").until("Where the time went");
    await run.send("mt").until("not for best");
    run.send(
      `${keysTo(5, 3)}f${safeCells(SMALL)
        .map((cell) => `${keysTo(...cell)} `)
        .join("")}`,
    );
    await run.until("Second tries don't count");
    expect(run.games.map(({ result }) => result)).toEqual(["won", "lost"]);

    await run.send("m22j").until(/won[\s\S]*lost/);
    await run.send(`${KEYS.enter}`).until("Speed");
    await run.until("showed a mine there");
    await run.send(" kk").until("×4");
    await run.untilCell(3, 4, "✱!");
    await run.quit();
    await (await openSaper(["replay"], { home: run.home })).until("Mistakes");
  });

  test("the daily board's start cell is marked, and a new game abandons the one in progress", async () => {
    const run = await openSaper([], { now: "2026-01-02T12:00Z" });
    await run.send("161").until("Start at");
    const board = dailyBoard("easy", "2026-01-02");
    expect(run.cell(...toCell(board.layout, board.start))).toBe("✓");
    await run.send(" ").until("hint");
    await run.send("n").until("Open any cell");
    await run.quit();
    expect(run.games).toMatchObject([{ result: "abandoned" }]);
  });
});

describe("the mouse", () => {
  const lose = async (run) => {
    await run.send(`${keysTo(5, 1)} `).until("BOOM!");
    await run.quit();
    return run.review;
  };

  test.each([
    ["left", "right"],
    ["right", "left"],
  ])("Mouse: both buttons, %s released first, make exactly one chord", async (first, second) => {
    const run = await smallGame();
    const clue = run.place(2, 4);
    await run.click(3, 4, "right").untilCell(3, 4, "⚑");
    run.send(
      mouse.down("left", clue) + mouse.down("right", clue) + mouse.up(first, clue) + mouse.up(second, clue),
    );
    expect(await lose(run)).toMatchObject({ leftClicks: 2, rightClicks: 1, chordClicks: 1 });
  });

  test("Mouse: the release decides, on another cell or off the board", async () => {
    const run = await smallGame();
    const [mine, safe, outside] = [run.place(3, 4), run.place(4, 4), { x: 0, y: 0 }];
    await run.send(mouse.down("left", mine)).untilCell(3, 4, "");
    await run.send(mouse.drag("left", outside) + mouse.up("left", outside)).untilCell(3, 4, "░");
    await run
      .send(mouse.down("left", mine) + mouse.drag("left", safe) + mouse.up("left", safe))
      .untilCell(4, 4, "2");
    expect(run.cell(3, 4)).toBe("░");
  });

  test("a flag goes down on the press, and the 1.5 click, the middle button and a click on a number chord", async () => {
    for (const chord of [(place) => mouse.click("left", place), (place) => mouse.click("middle", place)]) {
      for (const isHeld of [true, false]) {
        const run = await smallGame();
        await run.send(mouse.down("right", run.place(3, 4))).untilCell(3, 4, "⚑");
        if (!isHeld) run.send(mouse.up("right", run.place(3, 4)));
        await run.send(chord(run.place(3, 3))).untilCell(4, 4, "2");
      }
    }
  });
});

describe("the keys", () => {
  test("arrows, hjkl and wasd move alike, and a move writes at most 64 bytes", async () => {
    const run = await openSaper(["play", "--level", "hard"]);
    const sets = [[KEYS.right, KEYS.down, KEYS.left, KEYS.up], [..."ljhk"], [..."dsaw"]];
    for (const keys of sets) {
      for (const [at, cell] of [
        [8, 16],
        [9, 16],
        [9, 15],
        [8, 15],
      ].entries()) {
        run.output = "";
        await run.send(keys[at]).untilCell(...cell, "[]");
        expect(Buffer.byteLength(run.output)).toBeLessThanOrEqual(64);
      }
    }
  });

  test("flag on a clue flags all around it, and open on a clue chords", async () => {
    const run = await smallGame();
    await run.send(`${keysTo(2, 3)}f`).untilCell(3, 4, "⚑");
    await run.send("j ").untilCell(4, 4, "2");
  });

  test("Keys: a large board is crossed by jumps to an edge and to the frontier, and shows where you are", async () => {
    const rows = Array.from({ length: 60 }, (_, y) =>
      y === 40 ? `${".".repeat(70)}*.*${".".repeat(27)}` : ".".repeat(100),
    );
    const run = await openSaper(["play", "--board", boardFile(rows)]);
    await run.send(`G${KEYS.end}`).until(/ 99\b[\s\S]*^ ?60 .*\[\]┃/m);
    await run.send(`g${KEYS.home}`).until(/^ *1 \[\]/m);
    await run.send(mouse.wheelDown).until(/^[^\n]*\n *4 /);
    await run.send(" ").until("hint");
    await run.send("\tl").until(/^ *41 .*\[\]/m);
    await run.send(" ").until("You win!");
  });

  test("Keys: they can be rebound, and the key line follows", async () => {
    const run = await smallGame({ settings: { keys: { flag: "ż", pause: ["f"] } } });
    expect(run.lines.at(-1)).toMatch(/ż flag/);
    await run.send(`${keysTo(3, 4)}ż`).untilCell(3, 4, "⚑");
    await run.send("f").until(/Paused.*f resume/s);
  });
});

describe("help from the solver", () => {
  test("a hint goes by steps, is highlighted, and takes the game out of the ranking", async () => {
    const run = await openSaper(["play", "--level", "normal"], { env: { NO_COLOR: "1" } });
    await run.send(" ").until("hint");
    await run.send("i").until(/hints or odds don't count[\s\S]*There is a safe move/);
    expect(run.text).not.toContain("✓");
    await run.send("i").until("This cell is safe");
    expect(run.text).toContain("✓");
    await run.send("i").until(/\(\d\) look here/);
    await run.send(KEYS.escape).until(() => !/\(\d\)/.test(run.text));
    await run.send("o").until(/\d%[\s\S]*chance of a mine/);
  });

  test("the odds doubt a flag far from any clue, and the key line says that Escape closes them", async () => {
    const run = await openSaper(["play", "--level", "hard", "--seed", "a"]);
    await run.send(" ").until("hint");
    await run.send("g0flo").untilCell(1, 1, "⚑?");
    expect(run.lines.at(-1)).toContain("esc close");
    await run.send("m").until("esc menu");
  });

  test("a tall board's result offers its code by number", async () => {
    const rows = [`*${".".repeat(29)}`, ...new Array(19).fill(".".repeat(30))];
    const run = await openSaper(["play", "--board", boardFile(rows)]);
    await run.send(" ").until("4 Board code");
    await run.send("4").until("30x20:");
  });

  test("an undo says that the game is unranked, and a loss that is undone stands", async () => {
    const run = await openSaper(["play", "--level", "normal"]);
    await run.send(" ").until("hint");
    const mine = (await peek(run)).join("").indexOf("*");
    await run.send(`${keysTo(...toCell({ width: 16 }, mine))} `).until("BOOM!");
    await run.send("u").until("Games with an undo don't count");
    await run.quit();
    expect(run.games).toMatchObject([{ result: "lost" }]);
  });

  test("slow dealing shows progress, and can be cancelled", async () => {
    // The solver's thread is held up for good, so that the dealing is slow on any machine.
    const stall = join(scratch(), "stall.cjs");
    const wait = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)";
    writeFileSync(stall, `if (!require("node:worker_threads").isMainThread) ${wait};`);
    const run = await openSaper(["play"], { env: { NODE_OPTIONS: `--require ${stall}` } });
    await run.send(" ").until(/Laying the mines… [━─]+[\s\S]*esc cancel/);
    await run.send("m").until("Open any cell");
    await run.quit();
    expect(run.games).toEqual([]);
  });
});
