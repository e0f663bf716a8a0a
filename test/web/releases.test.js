// The fixtures are what each release's page left in Chromium. Whatever else changes, these must go on passing.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import {
  describeInBrowser,
  eventually,
  faceOf,
  goTo,
  host,
  inPhase,
  press,
  serve,
  textOf,
  visit,
} from "../support/browser.js";
import { cellAt, faces } from "../support/chromium.js";
import { ROOT, saper } from "../support/cli.js";

const fixture = (name) => readFileSync(join(ROOT, "test/fixtures", name), "utf8");
const parseLines = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

function visitWith(name, url, options) {
  const origins = [{ origin: new URL(url).origin, ...JSON.parse(fixture(name)) }];
  return visit(url, { storageState: { cookies: [], origins }, ...options });
}

async function exported(page, history, button) {
  await goTo(page, history);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return parseLines(readFileSync(await download.path(), "utf8"));
}

describeInBrowser("what the first release's page stored", () => {
  it("on a static host: the games, the game in progress, the keys, the settings and the daily board", async () => {
    const page = await visitWith("release-1/page-static.json", (await host()).url);
    await page.clock.setFixedTime("2026-12-25T20:00Z");
    expect(await page.getAttribute("html", "data-theme")).toBe("dark");

    await page.getByRole("button", { name: "Kontynuuj" }).first().waitFor();
    await page.keyboard.press("p");
    await eventually(() => faceOf(page, 4)).toBe("flag");
    expect(await faces(page)).toHaveLength(256);
    expect(Number.parseFloat(await page.getByRole("timer").textContent())).toBeGreaterThanOrEqual(1);
    // The player had moved the flag from F to X.
    await page.locator("[role=gridcell][tabindex='0']").focus();
    for (const key of ["PageUp", "Home", ..."llllfx"]) await page.keyboard.press(key);
    await eventually(() => faceOf(page, 4)).toBe("covered");

    await goTo(page, "Ustawienia");
    expect(await page.getByRole("slider").inputValue()).toBe("500");
    expect(await page.getByRole("checkbox", { name: /Lewy|klikni/i }).isChecked()).toBe(false);
    expect(await exported(page, "Historia", "Eksportuj")).toMatchObject(
      parseLines(fixture("release-1/page-export.jsonl")),
    );

    await goTo(page, "Graj");
    // A link changes the page a moment after its click, and a key sent sooner goes to the old page.
    await inPhase(page, "paused");
    await page.keyboard.press("m");
    await page.locator("dialog summary").click();
    expect(await page.getByRole("radio", { name: "łatwy start" }).isChecked()).toBe(true);
    await page.keyboard.press("Escape");
    await goTo(page, "Dziś");
    await page.getByRole("button", { name: /Łatwy/ }).first().click();
    await page.locator("[data-mark=start]").press("Enter");
    const saves = () => page.evaluate(() => Object.values(localStorage).join());
    await eventually(saves).toContain("daily-again");
  });

  it("while its server was stopped: the game that it could not send", async () => {
    const { url, home } = await serve();
    await visitWith("release-1/page-served.json", url);
    const [unsent] = JSON.parse(fixture("release-1/page-served.json")).localStorage;
    await eventually(() => saper(["history", "export"], { home }).stdout).toContain("findings");
    expect(parseLines(saper(["history", "export"], { home }).stdout)).toMatchObject(parseLines(unsent.value));
  });
});

describeInBrowser("what the second release's page stored", () => {
  it("on a static host: the games, the training, the game in progress, the keys and the settings", async () => {
    const page = await visitWith("release-2/page-static.json", (await host()).url);
    // On any later day, the training that is due comes before the course.
    await page.clock.setFixedTime("2026-12-25T20:00Z");
    await page.getByRole("button", { name: "Continue" }).first().waitFor();
    await page.keyboard.press("p");
    await eventually(() => faceOf(page, 4)).toBe("flag");
    await page.keyboard.press("m");
    await page.locator("dialog summary").click();
    expect(await page.getByRole("combobox").inputValue()).toMatch(/^3/);
    await page.keyboard.press("Escape");

    await goTo(page, "Settings");
    await page.locator("summary").click();
    await page.getByRole("button", { name: "Remove 9: Hint" }).waitFor();
    for (const name of [/clock/, /Question marks/]) {
      expect(await page.getByRole("checkbox", { name }).isChecked()).toBe(true);
    }
    await goTo(page, "Learn");
    await textOf(page, ".today").toContain("What a number means");
    expect(await exported(page, "History", "Export")).toMatchObject(
      parseLines(fixture("release-2/page-export.jsonl")),
    );
  });
});

describeInBrowser("what the third release's page stored", () => {
  // The Rush that was under way had run for half a minute by then.
  const soonAfter = { now: "2027-01-01T07:06:17Z" };

  it("on a static host: the games, the fair game in progress, the settings, the streak and Rush", async () => {
    const { url } = await host();
    const page = await visitWith("release-3/page-static.json", url, soonAfter);
    expect(await page.getAttribute("html", "data-look")).toBe("classic");
    await inPhase(page, "paused");
    await textOf(page, ".setup").toContain("fair");
    await page.keyboard.press("p");
    await eventually(() => cellAt(page, 0).getAttribute("data-mark")).toBe("question");
    expect(await page.getByRole("button", { name: "Sound" }).getAttribute("aria-pressed")).toBe("true");

    await goTo(page, "Today");
    await textOf(page, ".streak h2").toBe("1 day in a row");
    expect(await exported(page, "History", "Export")).toMatchObject(
      parseLines(fixture("release-3/page-export.jsonl")),
    );

    await page.goto(`${url}#rush=tea`);
    await textOf(page, ".score b").toBe("1");
    await page.goto(`${url}#lesson=game-1`);
    await eventually(() => faces(page)).toHaveLength(64);
    await eventually(() => faceOf(page, 27)).toMatch(/^\d$/);
  });

  it("in a tab that is reloaded: the player's place in a lesson", async () => {
    const page = await visit(`${(await host()).url}#lesson=game-1`, soonAfter);
    const tab = JSON.parse(fixture("release-3/page-tab.json"));
    await page.addInitScript((texts) => Object.assign(sessionStorage, texts), tab);
    await page.reload();
    await eventually(() => faceOf(page, 27)).toMatch(/^\d$/);
  });

  it("while its server was stopped: the answer in a Rush that it could not send, and the usual board", async () => {
    const { url, home } = await serve();
    const page = await visitWith("release-3/page-served.json", `${url}#daily`, soonAfter);
    const exportedLines = () => saper(["history", "export", "--with-training"], { home }).stdout;
    await eventually(exportedLines).toContain(
      '["sra24gtx7g.0",1798787158050,"tea",true,0,"satisfied",4,false]',
    );
    await goTo(page, "Play");
    await eventually(() => faces(page)).toHaveLength(9 * 12);
  });
});
