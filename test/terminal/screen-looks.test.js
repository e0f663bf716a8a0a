import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { describe, expect, test } from "vitest";
import { ROOT, SAPER, saper, scratch } from "../support/cli.js";
import { KEYS, mouse } from "../support/pty.js";
import { keysTo, openSaper, runOnTerminal, smallGame } from "./screen-driver.js";

describe("the window", () => {
  test.each(["en", "pl", "zh-TW"])(
    "Screen: hard and evil show every cell at 80x24, in %s",
    async (language) => {
      const run = await openSaper(["--lang", language]);
      for (const [keys, cells, mines] of [
        ["13", 30 * 16, " 99"],
        ["m14", 30 * 20, "130"],
      ]) {
        await run.send(keys).until(() => run.text.split("░").length === cells);
        expect(run.lines.some((line) => line.endsWith(mines))).toBe(true);
        expect(run.lines.at(-1)).toMatch(/space .* f .* esc .* \? /);
      }
    },
  );

  test("Screen: 80x24 to 10x3 and back gives the same frame and the same game", async () => {
    const run = await openSaper(["play", "--level", "hard"]);
    await run.send("fLJ").untilCell(13, 20, "[]");
    const before = run.picture;
    await run.resize(10, 3).until(/Window/);
    await run.resize(40, 12).until(/Mines left 98[\s\S]*\[\]/);
    await run.resize(80, 24).until(() => run.picture === before);
    await run.send("f").until(/Mines left +97/);
  });

  test("Screen: under LANG=C and NO_COLOR every screen is ASCII and has no colour", async () => {
    const run = await smallGame({ env: { LANG: "C", NO_COLOR: "1" }, settings: { language: "pl" } });
    const visits = [
      ["i", "nie musisz zgadywac"],
      ["mo", "v  bezpieczne"],
      [`${keysTo(3, 4)} `, "Kod planszy"],
      ["r", "Tempo"],
      ["mm2", "Wszystkie gry"],
      ["2", "przegrana"],
      ["3", "Przegrane|Porazki|seria"],
      ["m15", "Szerokosc"],
      ["mm4", "Jezyk"],
      ["?G", "Mina, ktora wybuchla"],
      ["mmm", "Graj"],
    ];
    for (const [keys, text] of visits) await run.send(keys).until(new RegExp(text));
    await run.send("42").until("Language");
    await run.send("m").until("Chinese needs a UTF-8 locale");
    expect(Buffer.byteLength(run.output)).toBe(run.output.length);
    expect(run.output).not.toMatch(/[[;](3\d|4\d|9\d|10\d)(;5;\d+)?m/);
  });

  test("Linux's own console gets ASCII, whatever the locale", async () => {
    const run = await smallGame({ env: { TERM: "linux" } });
    await run.send(`${keysTo(3, 4)}f`).untilCell(3, 4, "F");
  });
});

describe("the menus", () => {
  test("they name Enter, keep a narrow title whole, and playing from them leaves NO_COLOR in force", async () => {
    const run = await openSaper([], { columns: 40, rows: 12 });
    expect(run.text).toMatch(/guess[\s\S]*enter choose/);
    await run.send("\r\r").until("space open");
    await run.quit();
    expect(JSON.parse(readFileSync(join(run.home, "settings.json"), "utf8")).theme).toBe("auto");
  });

  test("a page's scroll bar can be clicked", async () => {
    const run = await openSaper();
    await run.send("?").until("Open every cell");
    await run.send(mouse.click("left", { x: 79, y: 22 })).until("A flag that had no mine");
  });

  test("the custom form says why a board cannot be dealt, and the choices are remembered", async () => {
    const run = await openSaper();
    await run.send("155\r5\r99\r\r").until(/‹ 99 ›[\s\S]*16/);
    expect(run.text).not.toContain("Mines left");
    await run.send(`${KEYS.up}${KEYS.up}${KEYS.right}${KEYS.up}4\r\r`).until(/5x5, 4 mines[\s\S]*open start/);
    await run.quit();

    const next = await openSaper([], { home: run.home });
    await next.send("1").until(/Custom +5x5, 4 mines[\s\S]*‹ random \(open start\) ›/);
    await next.send("\r").until("Width");
  });

  test("the theme and the language change at once, are kept, and outrank the environment", async () => {
    const run = await openSaper();
    await run.clickOn("Settings").until("Theme");
    await run.send("11").until("Light");
    await run.send("22").until("Ustawienia");
    await run.quit();
    const next = await smallGame({ home: run.home, env: { NO_COLOR: "1" } });
    expect(next.text).toMatch(/Miny +\d/);
    await next.until(() => next.at(next.place(2, 2)).getBgColor() === 231);
  });

  test("mistakes in the settings are named, are not fatal and are not overwritten", async () => {
    const home = scratch();
    const path = join(home, "settings.json");
    const text = '{"theme": "pink", "keys": {"flag": "e"}}';
    writeFileSync(path, text);
    const run = await openSaper([], { home });
    expect(run.text).toContain("problem with the settings file");
    await run.send("4").until('"theme" cannot be "pink"');
    await run.send("m12").until("e flag");
    await run.quit();
    expect(readFileSync(path, "utf8")).toBe(text);
  });

  test("settings that cannot be written are said so, and leave no draft behind", async () => {
    const run = runOnTerminal("sh", ["-c", 'ulimit -f 0; exec "$@"', "sh", process.execPath, SAPER]);
    await run.until("Settings");
    await run.send("41").until("will not be saved");
    expect(readdirSync(run.home).filter((name) => name.startsWith("settings"))).toEqual([]);
    await run.quit();
    expect(run.text).toContain("saper: cannot write");
  });

  test("after a click on the history's scroll bar, the arrows go on from what is in view", async () => {
    const home = scratch();
    const input = Array.from({ length: 60 }, (_, at) => `${100 + at} ${1685000000 - at * 999} 1\n`).join("");
    saper(["history", "import", "-"], { home, input });
    const run = await openSaper([], { home });
    await run.send("22").until(/Result[\s\S]*100\.000 s/);
    await run.send(mouse.click("left", { x: 79, y: 21 })).until("159.000 s");
    await run.send("j").until(() => run.lines.some((_, y) => y > 1 && !run.at({ x: 40, y }).isBgDefault()));
    expect(run.text).toContain("150.000 s");
  });

  test("an empty history says so kindly, and a game known only by its time says that", async () => {
    const run = await openSaper();
    await run.send("2").until(/No games.* yet/);
    saper(["history", "import", "-"], { home: run.home, input: "73 1685000000 1\n" });
    await run.send("m2").until("73.000 s");
    await run.clickOn("73.000 s").until("cannot be played back");
    await run.send("m3").ended();
    expect(run.exit.exitCode).toBe(0);
  });
});

test("the build leaves bytecode that V8 accepts", () => {
  const cache = join(ROOT, `dist/program.${process.version}-${process.platform}-${process.arch}.cache`);
  expect(existsSync(cache)).toBe(true);
  const bundle = readFileSync(join(ROOT, "dist/program.cjs"), "latin1");
  const script = new Script(bundle, { cachedData: readFileSync(cache) });
  expect(script.cachedDataRejected).toBe(false);
});
