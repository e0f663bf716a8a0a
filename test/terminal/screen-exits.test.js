import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { SAPER, scratch } from "../support/cli.js";
import { boardFile, keysTo, openSaper, runOnTerminal, SMALL, smallGame } from "./screen-driver.js";

const savesIn = (home) =>
  readdirSync(join(home, "saves"))
    .filter((name) => name.endsWith(".json"))
    .map((name) => JSON.parse(readFileSync(join(home, "saves", name), "utf8")));

/** Starts a game from an interactive shell, and flags (3,4). */
async function gameInShell() {
  const home = scratch();
  const preload = join(home, "preload.cjs");
  writeFileSync(
    preload,
    `if (require("node:worker_threads").isMainThread) {
      require("node:fs").writeFileSync(process.env.SAPER_HOME + "/pid", String(process.pid));
      process.on("SIGUSR2", () => { throw new Error("a planted fault"); });
    }`,
  );
  const run = runOnTerminal("bash", ["--norc", "--noediting"], {
    home,
    env: { PS1: "status $? > ", HISTFILE: "" },
  });
  await run
    .send(`"${process.execPath}" -r ${preload} "${SAPER}" play --board ${boardFile(SMALL)}\n`)
    .until("Mines left");
  await run.send(`${keysTo(1, 1)} `).untilCell(2, 3, "1");
  await run.send(`${keysTo(3, 4)}fg`).untilCell(3, 4, "⚑");
  return Object.assign(run, { pid: Number(readFileSync(join(home, "pid"), "utf8")) });
}

function expectRestored(run) {
  expect(run.emulator.buffer.active.type).toBe("normal");
  expect(run.emulator.modes).toMatchObject({
    mouseTrackingMode: "none",
    bracketedPasteMode: false,
    sendFocusMode: false,
    wraparoundMode: true,
  });
  expect(run.output.lastIndexOf("\x1b[?25h")).toBeGreaterThan(run.output.lastIndexOf("\x1b[?25l"));
}

async function expectToContinue(home) {
  const next = await openSaper([], { home });
  expect(next.text).toMatch(/Continue +key 0[\s\S]*Play +key 1[\s\S]*History +key 2[\s\S]*Exit +key 3/);
  await next.send("\r").untilCell(3, 4, "⚑");
  return next;
}

describe.skipIf(process.platform === "win32")("leaving", () => {
  test.each([
    ["quitting", (run) => run.send("q"), 0],
    ["Ctrl-C", (run) => run.send("\x03"), 0],
    ["SIGTERM", (run) => process.kill(run.pid, "SIGTERM"), 143],
    ["SIGHUP", (run) => process.kill(run.pid, "SIGHUP"), 129],
    ["an exception", (run) => process.kill(run.pid, "SIGUSR2"), 1],
  ])("Screen: after %s the terminal is restored and the game saved", async (_, leave, status) => {
    const run = await gameInShell();
    leave(run);
    await run.until(new RegExp(`Your game is saved[^]*status ${status} >`));
    expectRestored(run);
    expect(run.text.includes("saper: unexpected failure: a planted fault")).toBe(status === 1);
    await run.send("stty -a\n").until(/ icanon .* echo /s);
    await expectToContinue(run.home);
  });

  test("closing the terminal saves the game", async () => {
    const run = await smallGame();
    await run.send(`${keysTo(3, 4)}fg`).untilCell(3, 4, "⚑");
    run.child.destroy();
    await expect
      .poll(() => readdirSync(join(run.home, "saves")).join(), { timeout: 60_000 })
      .toMatch(/^\w+\.json$/);
    await expectToContinue(run.home);
  });

  test("after SIGKILL at most the last second is gone, and the clock goes on from there", async () => {
    const run = await smallGame();
    await run.send(`${keysTo(3, 4)}fg`).untilCell(3, 4, "⚑");
    const seconds = (game) => Number(/Time +(\d+)/.exec(game.text)[1]);
    const later = seconds(run) + 2;
    await run.until(() => seconds(run) >= later);
    run.stop();
    await run.ended();
    expect(savesIn(run.home)[0].timeMs).toBeGreaterThanOrEqual((later - 1) * 1000);
    expect(seconds(await expectToContinue(run.home))).toBeGreaterThanOrEqual(later - 1);
  });

  test("Clock: a game of 1,000 s is shown and stored right", async () => {
    const run = await smallGame();
    await run.send(`${keysTo(3, 4)}fg`).untilCell(3, 4, "⚑");
    await run.quit();
    const [save] = savesIn(run.home);
    writeFileSync(join(run.home, "saves", `${save.id}.json`), JSON.stringify({ ...save, timeMs: 1_000_000 }));
    const next = await expectToContinue(run.home);
    expect(next.text).toMatch(/Time +10\d\d\b/);
    await next.send(`${keysTo(5, 1)} `).until(/BOOM![\s\S]*\b10\d\d\.\d{3} s/);
    await next.quit();
    expect(next.games[0].timeMs).toBeGreaterThanOrEqual(1_000_000);
  });

  test("trying an old game again sets the one in progress aside", async () => {
    const run = await smallGame();
    await run.send(`${keysTo(3, 4)} `).until("showed that this was a mine");
    await run.send("m13 ").until("hint");
    await run.send("m22").until("lost");
    await run.send("\r").until("t try again");
    await run.send("t").until("not for best");
    await run.quit();
    expect(run.games.map(({ result }) => result)).toEqual(["lost"]);
    expect(savesIn(run.home).map(({ level }) => level)).toContain("hard");
  });

  test("two open games keep a save each, and neither offers the other's", async () => {
    const first = await smallGame();
    await first.send("p").until("Paused");
    const second = await openSaper([], { home: first.home });
    expect(second.text).not.toContain("Continue");
    await second.send("12 ").until("hint");
    await Promise.all([first.quit(), second.quit()]);
    expect(
      savesIn(first.home)
        .map(({ level }) => level)
        .sort(),
    ).toEqual(["custom", "normal"]);
  });

  test("History: a game that cannot be saved goes on, and says so", async () => {
    const home = scratch();
    writeFileSync(join(home, "saves"), "in the way");
    const run = await smallGame({ home });
    await run.until("Could not save the game");
    await run.send(`${keysTo(3, 4)}f`).untilCell(3, 4, "⚑");
    await run.quit();
    expect(run.text).toContain("Could not save the game");
  });

  test("Clock: Ctrl-Z hands the terminal back, stops the clock and hides the board", async () => {
    const run = await gameInShell();
    await run.send("\x1a").until(/Stopped[\s\S]*status \d+ >/);
    expectRestored(run);
    const [{ timeMs }] = savesIn(run.home);
    await run.send("fg\n").until("Paused");
    expect(run.emulator.modes.mouseTrackingMode).toBe("drag");
    expect(run.cell(2, 3)).toBe("░");
    await run.send("q").until("Your game is saved");
    expect(savesIn(run.home)[0].timeMs).toBe(timeMs);
  });

  test("a game stopped by Ctrl-Z can be killed from the shell", async () => {
    const run = await gameInShell();
    await run.send("\x1a").until(/Stopped[\s\S]*status \d+ >/);
    await run.send("kill %1\n").until("Your game is saved");
    await expectToContinue(run.home);
  });

  test("Clock: a pause stops the clock, hides the board and takes no moves", async () => {
    const run = await smallGame();
    await run.send("p").until("Paused");
    const [before] = savesIn(run.home);
    expect(run.cell(2, 3)).toBe("░");
    await run.send(`${keysTo(3, 4)}f`).quit();
    expect(savesIn(run.home)).toEqual([before]);
  });
});
