import { expect, it } from "vitest";
import { makeCode } from "../../src/formats/board/code.js";
import { layoutOf } from "../support/boards.js";
import {
  beginSmall,
  describeInBrowser,
  drop,
  eventually,
  faceOf,
  goTo,
  host,
  inPhase,
  openTab,
  press,
  pressAtRest,
  SMALL,
  serve,
  textOf,
  visit,
} from "../support/browser.js";
import { cellAt, faces } from "../support/chromium.js";
import { saper } from "../support/cli.js";

const marked = (page, mark) =>
  page.$$eval(
    "[role=gridcell]",
    (cells, name) => cells.flatMap((cell, at) => (cell.dataset.mark === name ? at : [])),
    mark,
  );

async function chooseCustom(page, ...numbers) {
  for (const [at, name] of ["Width", "Height", "Mines"].entries()) {
    await page.getByRole("spinbutton", { name }).fill(String(numbers[at]));
  }
  await press(page, "Play");
}

describeInBrowser("playing", () => {
  it("gives a hint in steps, shows the odds and takes a move back", async () => {
    const page = await beginSmall((await host()).url);
    await press(page, "Hint");
    await textOf(page, ".commentary").toContain("There is a safe move");
    expect(await marked(page, "safe")).toEqual([]);
    await press(page, "Show where");
    const [safe] = await marked(page, "safe");
    expect(SMALL.safe).toContain(safe);
    await press(page, "Show why");
    expect(await marked(page, "clue")).not.toEqual([]);

    await cellAt(page, safe).click();
    await press(page, "Undo");
    expect(await faceOf(page, safe)).toBe("covered");
    await press(page, "Odds");
    await textOf(page, "[data-heat]").toBe("100 | 0 | 0 | 0 | 100 | 0");
  });

  it("says when help takes a game out of the ranking", async () => {
    const page = await visit((await host()).url);
    await page.getByTitle("Choose a board").click();
    await page.getByRole("button", { name: "Normal 16x16" }).click();
    await pressAtRest(page, 0);
    await press(page, "Odds");
    await textOf(page, ".commentary").toContain("count for your best times");
  });

  it("explains a loss, reviews it on a timeline, and tries again from the mistake", async () => {
    const page = await beginSmall((await host()).url);
    await cellAt(page, 19).click();
    await cellAt(page, 17).click({ button: "right" });
    await cellAt(page, 10).click();
    await textOf(page, ".verdict").toMatch(/BOOM!.*showed that this was a mine/);
    expect((await faces(page)).slice(17, 19)).toEqual(["wrong-flag", "mine"]);
    expect(await marked(page, "clue")).toEqual([]);
    await press(page, "Show me why");
    expect(await marked(page, "clue")).not.toEqual([]);

    await press(page, "Review");
    await textOf(page, ".judged").toContain("The numbers showed that this was a mine");
    expect(await page.locator(".track .blunder").count()).toBe(1);
    await page.getByRole("slider").fill("1");
    expect(await faceOf(page, 19)).toBe("covered");
    await page.keyboard.press("ArrowRight");
    await textOf(page, ".transport").toContain("Moves made: 2 of 4");
    await press(page, "Odds");
    await textOf(page, "[data-heat=mine]").toBe("100 | 100");
    await press(page, "Play");
    await eventually(() => faceOf(page, 10)).toBe("exploded");

    await page.reload();
    await press(page, "Try again from here");
    await inPhase(page, "playing");
    expect((await faces(page)).slice(17)).toEqual(["flag", "covered", "1"]);
    await cellAt(page, 17).click({ button: "right" });
    for (const cell of [15, 16, 17]) await cellAt(page, cell).click();
    await textOf(page, ".verdict").toMatch(/You win!.*Second tries don't count/);
  });

  it("deals a custom board up to its limit, and says what would work past it", async () => {
    const page = await visit((await host()).url);
    await page.getByTitle("Choose a board").click();
    await page.locator("summary").click();
    await chooseCustom(page, 101, 10, 10);
    await textOf(page, ".problem").toContain("up to 100x100");
    await chooseCustom(page, 5, 5, 24);
    await textOf(page, ".problem").toContain("random (classic)");
    await page.getByRole("radio", { name: "open start" }).check();
    await chooseCustom(page, 100, 100, 0);
    await pressAtRest(page, 5050);
    await inPhase(page, "won");
    await page.reload();
    await textOf(page, ".setup").toBe("100x100, 0 mines random (open start)");
  });

  it("plays the terminal's daily board, and knows that the terminal has had the first try", async () => {
    const now = "2026-01-02T12:00Z";
    const { url, home } = await serve();
    const { stdout } = saper(["play", "--daily", "--level", "easy"], { home, now, input: "1 1\nq\n" });
    const rows = stdout
      .split("\n")
      .filter((line) => /^ *\d+( +[#_\d]){8}$/.test(line))
      .slice(-8);
    const inTerminal = rows.flatMap((row) => row.trim().split(/ +/).slice(1));
    const page = await visit(url, { now });
    await page.getByTitle("Choose a board").click();
    await page.locator(".daily-board").click();
    await page.locator("[data-mark=start]").click();
    await textOf(page, ".commentary").toContain("A daily board that you have played or");
    expect(await faces(page)).toEqual(inTerminal.map((sign) => ({ "#": "covered", _: "0" })[sign] ?? sign));
  });

  it("shares a board by a link that the terminal takes too", async () => {
    const page = await beginSmall((await host()).url, { permissions: ["clipboard-read", "clipboard-write"] });
    await cellAt(page, 18).click();
    await press(page, "Challenge");
    await press(page, "Make the link");
    await page.getByText("More ways to share").click();
    await press(page, "Copy: The board alone, without your game");
    await textOf(page, "dialog .status").toBe("Copied.");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(saper(["convert", link, "--to", "code"]).stdout.trim()).toBe(SMALL.code);
    expect(await marked(await openTab(page.context(), link), "start")).toEqual([0]);
  });

  it("says why a link cannot be played, and goes on with the game in progress", async () => {
    const { url } = await host();
    const page = await beginSmall(url);
    await page.goto(`${url}?anew#${SMALL.code.slice(0, -1)}`);
    await textOf(page, ".news").toContain("Copy the whole code");
    expect(page.url()).toBe(`${url}?anew`);
    await page.goto(`${url}?anew#${makeCode({ layout: layoutOf(".".repeat(101)) })}`);
    await textOf(page, ".news").toContain("101x1 is too large");
    expect(await faceOf(page, 14)).toBe("1");
  });

  it("opens a dropped replay and a chosen board, and keeps the game that they interrupt", async () => {
    const { url, home } = await serve();
    saper(["play", "--board", SMALL.code], { home, input: "1 1\n4 4\n" });
    const [{ id }] = JSON.parse(saper(["history", "--all", "--json"], { home }).stdout);
    const page = await beginSmall(url);
    await drop(page, "game.rawvf", saper(["convert", id, "--to", "rawvf"], { home }).stdout);
    await textOf(page, ".judged").toContain("showed that this was a mine");
    // The file outlasts a reload, and the keys a click on a control that has keys of its own.
    await page.reload();
    await press(page, "To the start");
    await page.getByRole("combobox").click();
    await page.keyboard.press("Escape");
    await page.keyboard.press("ArrowRight");
    await textOf(page, ".transport").toContain("Moves made: 1 of 2");
    await page.getByRole("radio", { name: "Clicks" }).click();
    await press(page, "Watch Saper's solution");
    await textOf(page, ".judged").toContain("Saper clears the whole board in 4 clicks");
    await drop(page, "<b>holiday.zip", Buffer.from("PK\x03\x04\x01\0\x01\0\0", "latin1"));
    await textOf(page, ".news").toContain("<b>holiday.zip: ");

    await goTo(page, "Play");
    await page.getByTitle("Choose a board").click();
    const board = { name: "board.txt", mimeType: "text/plain", buffer: Buffer.from("\ufeff*..\r\n...\r\n") };
    await page.locator("input[type=file]").setInputFiles(board);
    await eventually(() => faces(page)).toHaveLength(6);
    await page.getByTitle("Choose a board").click();
    await page.getByRole("button", { name: "5x4, 2 mines, Shared board" }).click();
    await eventually(() => faceOf(page, 14)).toBe("1");
  });

  it("speaks the browser's language, or that of --lang, until the player chooses", async () => {
    const polish = await visit((await host()).url, { locale: "pl-PL" });
    await textOf(polish, ".setup").toContain("Łatwy");
    const page = await visit((await serve({ args: ["--port", "0", "--no-open", "--lang", "zh-TW"] })).url);
    expect(await page.getAttribute("html", "lang")).toBe("zh-TW");
    await goTo(page, "設定");
    await page.getByRole("radio", { name: "Polski" }).click();
    await textOf(page, "h1").toBe("Ustawienia");
    await page.reload();
    await textOf(page, "h1").toBe("Ustawienia");
  });

  it("Clock: a pause or a hidden tab stops it and hides the board", async () => {
    const page = await beginSmall((await host()).url);
    await page.clock.install();
    const hideTab = () =>
      page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
      });
    for (const stop of [() => press(page, "Pause"), hideTab]) {
      await stop();
      expect(new Set(await faces(page))).toEqual(new Set(["covered"]));
      await page.clock.fastForward(500_000);
      await press(page, "Continue");
      expect(await faceOf(page, 14)).toBe("1");
      expect(Number(await page.getByRole("timer").textContent())).toBeLessThan(400);
    }
  });

  it("Clock: a game of 1,000 s, during which the system clock is changed, is shown and stored right", async () => {
    const { url, home } = await serve();
    const page = await visit(`${url}#${SMALL.code}`);
    await page.clock.install({ time: 1_700_000_000_000 });
    await page.clock.pauseAt(1_800_000_000_000);
    await cellAt(page, 0).click();
    await page.clock.fastForward(1_000_250);
    await page.clock.setSystemTime(1_000_000_000_000);
    await textOf(page, "[role=timer]").toBe("1000");
    await cellAt(page, 10).click();
    await textOf(page, ".figures").toContain("1000.250 s");
    const stored = () => JSON.parse(saper(["history", "--all", "--json"], { home }).stdout);
    await eventually(stored).toMatchObject([{ timeMs: 1_000_250, startedAt: "2027-01-15T08:00:00.000Z" }]);
  });
});
