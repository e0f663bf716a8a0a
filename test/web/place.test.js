// The player's place in the page, and what it says when something fails.
import { expect, it } from "vitest";
import { exportLine } from "../../src/history/transfer/export.js";
import { layoutOf } from "../support/boards.js";
import {
  atRest,
  beginSmall,
  describeInBrowser,
  drop,
  eventually,
  goTo,
  host,
  inPhase,
  openTab,
  PHONE,
  press,
  SMALL,
  serve,
  textOf,
  visit,
} from "../support/browser.js";
import { cellAt, faces } from "../support/chromium.js";

function lostGame() {
  const moves = [0, 10].map((cell, at) => ({ action: "open", cell, timeMs: at * 1000 }));
  const board = { width: 5, height: 4, mines: 2, mode: "classic" };
  return {
    summary: { ...board, result: "lost", timeMs: 1000, bbbv: 5, unranked: [] },
    replay: { layout: layoutOf(".....", ".....", "*....", "...*."), moves },
  };
}

const hashOf = (page) => eventually(() => new URL(page.url()).hash);
const go = (page, hash) => page.evaluate((to) => location.assign(to), hash);

describeInBrowser("The player's place", () => {
  it("keeps the course's game through a pattern, its drill, Back and a reload", async () => {
    const { url } = await host();
    const page = await visit(`${url}#lesson=game-1`);
    await cellAt(page, 27).waitFor();
    await atRest(page);
    await cellAt(page, 27).click();
    await eventually(async () => (await faces(page))[27]).not.toBe("covered");
    const board = await faces(page);
    await go(page, "#pattern=1-1");
    await press(page, "Practise it");
    await hashOf(page).toBe("#drill=1-1");
    await page.reload();
    await page.getByRole("gridcell").first().waitFor();
    await page.keyboard.press("Escape");
    await page.locator(".name").getByRole("button", { name: "Back" }).click();
    await hashOf(page).toBe("#lesson=game-1");
    await eventually(() => faces(page)).toEqual(board);
    await page.reload();
    await eventually(() => faces(page)).toEqual(board);

    await page.goto("about:blank");
    const next = await openTab(page.context(), `${url}#lesson`);
    await eventually(() => faces(next)).toEqual(board);
  });

  it("closes a hint in Analysis by Esc, and only then leaves", async () => {
    const page = await visit((await host()).url);
    await go(page, "#position=1.3.3.2..c121C");
    await press(page, "Hint");
    await page.getByRole("button", { name: "Show why" }).waitFor();
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Show why" }).waitFor({ state: "detached" });
    await hashOf(page).toMatch(/^#position/);
    // A link to the address on show adds no step, so one Esc still leads to the game.
    await go(page, page.url());
    await page.keyboard.press("Escape");
    await inPhase(page, "ready");
  });

  it("keeps early flags through a reload, and keys that are set in two tabs", async () => {
    const { url } = await host();
    const page = await visit(url);
    await atRest(page);
    await cellAt(page, 5).click({ button: "right" });
    await page.reload();
    await eventually(async () => (await faces(page))[5]).toBe("flag");

    const tabs = [
      await openTab(page.context(), `${url}#settings`),
      await openTab(page.context(), `${url}#settings`),
    ];
    for (const [tab, action, key] of [
      [tabs[0], "Hint", "F7"],
      [tabs[1], "Odds", "F8"],
    ]) {
      await tab.locator("summary", { hasText: "Keys" }).click();
      await press(tab, `Add a key: ${action}`);
      await tab.keyboard.press(key);
      await textOf(tabs[1], ".key").toContain(key);
    }
    await tabs[0].reload();
    await textOf(tabs[0], ".key").toMatch(/F7.*F8/);
  });

  it("keeps the filters of Statistics through a reload, and lets a date be emptied", async () => {
    const page = await beginSmall((await host()).url);
    await cellAt(page, 10).click();
    await inPhase(page, "lost");
    await go(page, "#stats=from-2020-01-01,to-2020-01-02");
    await page.getByLabel("Level").selectOption("Custom");
    await page.reload();
    await page.getByLabel("To", { exact: true }).fill("");
    await hashOf(page).toBe("#stats=custom,from-2020-01-01");
  });

  it("finds History at the game that was reviewed by Back, and at its top by its link", async () => {
    const page = await visit(`${(await host()).url}#history=all`, PHONE);
    const { summary, replay } = lostGame();
    const lines = Array.from({ length: 10 }, (_, at) =>
      exportLine({ summary: { ...summary, id: `g${at}`, startedAt: at * 1000 }, replay }),
    );
    await drop(page, "backup.jsonl", lines.join("\n"));
    const last = page.locator("a[href='#review=g0']");
    await last.click();
    await page.locator(".tape").waitFor();
    await page.goBack();
    await eventually(() => page.evaluate("scrollY")).toBeGreaterThan(300);
    await last.click();
    await page.locator(".tape").waitFor();
    await goTo(page, "History");
    await last.waitFor();
    await atRest(page);
    expect(await page.evaluate("scrollY")).toBe(0);
  });

  it("exports drills when there is no game, and asks the browser to keep them only on request", async () => {
    const page = await visit(`${(await host()).url}#drill=1-1`);
    await page.evaluate(() => {
      globalThis.asked = 0;
      navigator.storage.persist = async () => ++globalThis.asked > 0;
    });
    await press(page, "Show me");
    await go(page, "#history");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
    expect([download.suggestedFilename(), await page.evaluate("asked")]).toEqual(["saper-history.jsonl", 0]);
    await press(page, "Ask the browser to keep them");
    await textOf(page, ".aside").toContain("will keep your games");
  });
});

describeInBrowser("A failure in the page", () => {
  it("is told by Export and by Statistics once the server has stopped", async () => {
    const server = await serve();
    const page = await beginSmall(server.url);
    await cellAt(page, 10).click();
    await inPhase(page, "lost");
    await go(page, "#history=all");
    await textOf(page, ".all-games .result").toBe("lost");
    await page.route("**/api/**", (route) => route.abort());
    await press(page, "Export");
    await textOf(page, ".news").toContain("saper web");
    await go(page, "#stats");
    await textOf(page, ".problem").toContain("saper web");
    expect(await page.getByText("Reading the history").count()).toBe(0);
  });

  it("is told in plain words when a late part of the page cannot be fetched", async () => {
    const page = await visit((await host()).url);
    await page.route("**/assets/**", (route) => route.abort());
    await drop(page, "backup.jsonl", "{}");
    await textOf(page, ".news").toContain("could not be loaded");
  });

  it("does not come of plain HTTP, where Copy works and a closed tab's game comes up", async () => {
    const { url } = await host();
    const first = await visit(`${url}#help`);
    await first.context().addInitScript(() => {
      for (const name of ["locks", "clipboard", "storage", "share"]) delete Navigator.prototype[name];
    });
    const closing = await openTab(first.context(), `${url}#${SMALL.code}`);
    await cellAt(closing, 0).click();
    await inPhase(closing, "playing");
    await closing.close({ runBeforeUnload: true });
    await eventually(() => first.evaluate(() => Object.keys(localStorage).join())).toContain("saper/closed/");

    const page = await openTab(first.context(), url);
    await inPhase(page, "paused");
    await page.keyboard.press("y");
    await page.getByRole("dialog").getByRole("button", { name: /^Copy/ }).first().click();
    await textOf(page, "dialog .status").toBe("Copied.");
  });
});
