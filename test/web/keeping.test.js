import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import {
  atRest,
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
  SITE,
  SMALL,
  serve,
  textOf,
  visit,
} from "../support/browser.js";
import { cellAt, faces, peekAtMines } from "../support/chromium.js";
import { saper, scratch } from "../support/cli.js";

const storedIn = (home) => JSON.parse(saper(["history", "--all", "--json"], { home }).stdout);

/** Plays the easy board on the page to a win. A bare mouse click takes far less time than a locator's. */
async function win(page) {
  await cellAt(page, 27).click();
  await inPhase(page, "playing");
  const mines = await peekAtMines(page);
  const { x, y, width, height } = await page.locator("[role=grid]").boundingBox();
  const nextSafeCell = async () =>
    (await faces(page)).findIndex((face, at) => face === "covered" && !mines[at]);
  for (let cell = await nextSafeCell(); cell >= 0; cell = await nextSafeCell()) {
    const [row, column] = [Math.floor(cell / 8), cell % 8];
    await page.mouse.click(x + ((column + 0.5) * width) / 8, y + ((row + 0.5) * height) / 8);
  }
  await inPhase(page, "won");
}

async function allGames(page) {
  await goTo(page, "History");
  await page.getByRole("radio", { name: "All games" }).check();
}

describeInBrowser("keeping games", () => {
  it("shares one history with the terminal, both ways", async () => {
    const { url, home } = await serve();
    const page = await visit(url);
    await win(page);
    await textOf(page, ".verdict").toContain("A new personal best");
    expect(storedIn(home)).toMatchObject([{ level: "easy", mode: "no-guess", result: "won", ranked: true }]);
    expect(JSON.parse(saper(["review", "--json"], { home }).stdout).result).toBe("won");

    saper(["play", "--board", SMALL.code], { home, input: "1 1\n4 4\n" });
    await allGames(page);
    await textOf(page, ".result").toBe("lost | won");
    await page.getByRole("link", { name: "Review" }).first().click();
    await textOf(page, ".judged").toContain("showed that this was a mine");
    await goTo(page, "History");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
    const exported = saper(["history", "export", "--with-training"], { home }).stdout;
    expect(readFileSync(await download.path(), "utf8")).toBe(exported);
    await goTo(page, "Statistics");
    await textOf(page, "main").toMatch(
      /Easy, no-guess.*100% \(1 of 1\).*opened a mine that the numbers showed/,
    );
  });

  it("goes on after a reload, with its last move and its clock", async () => {
    const page = await beginSmall((await host()).url);
    // With the timers stopped, only the closing page can have saved the flag.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await cellAt(page, 10).click({ button: "right" });
    const before = await faces(page);
    await page.reload();
    await inPhase(page, "playing");
    expect(await faces(page)).toEqual(before);
    expect(Number(await page.getByRole("timer").textContent())).toBeGreaterThan(3000);

    await press(page, "Pause");
    await page.reload();
    await inPhase(page, "paused");
  });

  it("keeps two tabs' games apart, and offers a closed tab's game to the next", async () => {
    const { url } = await host();
    const first = await beginSmall(url);
    await peekAtMines(first);
    const second = await openTab(first.context(), url);
    await inPhase(second, "ready");
    await second.goto(`${url}#${SMALL.code}`);
    await second.locator("[data-mark=start]").click();
    await cellAt(second, 18).click({ button: "right" });
    await cellAt(first, 10).click({ button: "right" });
    for (const [page, flag] of [
      [first, 10],
      [second, 18],
    ]) {
      await page.reload();
      await eventually(async () =>
        (await faces(page)).flatMap((face, at) => (face === "flag" ? at : [])),
      ).toEqual([flag]);
    }

    await first.close();
    await eventually(() => second.evaluate(async () => (await navigator.locks.query()).held.length)).toBe(1);
    const third = await openTab(second.context(), url);
    await press(third, "Continue");
    expect(await faceOf(third, 10)).toBe("flag");
  });

  it("keeps question marks through a reload, but leaves them off the new board of a duplicated tab", async () => {
    const { url } = await host();
    const first = await visit(`${url}#settings`);
    await first.getByRole("checkbox", { name: "Question marks" }).check();
    await first.goto(`${url}#${SMALL.code}`);
    await first.locator("[data-mark=start]").waitFor();
    await atRest(first);
    await cellAt(first, 0).click();
    await inPhase(first, "playing");
    await cellAt(first, 10).click({ button: "right", clickCount: 2 });
    await first.reload();
    await first.locator("[data-mark=question]").waitFor();

    // A window that a page opens starts with a copy of its session storage, as a duplicated tab does.
    const [copy] = await Promise.all([
      first.waitForEvent("popup"),
      first.evaluate(() => void open(location)),
    ]);
    await inPhase(copy, "ready");
    expect(await copy.evaluate(() => sessionStorage.getItem("saper/tab/state"))).toContain(
      '"questionMarks":[10]',
    );
    expect(await copy.locator("[data-mark=question]").count()).toBe(0);
  });

  it("asks for a reload when a newer Saper has upgraded the database", async () => {
    const page = await visit(`${(await host()).url}#help`);
    await page.evaluate(async () => {
      const opening = indexedDB.open("saper", 1000);
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      opening.result.close();
    });
    await goTo(page, "History");
    await textOf(page, "main").toContain("newer Saper has been used in this browser. Reload the page.");
  });

  it("sets a damaged save aside, and passes over senseless settings", async () => {
    const { url } = await host();
    const page = await visit(url);
    await page.evaluate(() => {
      localStorage.setItem("saper/saves/abc", '{"version":1,"id":');
      localStorage.setItem(
        "saper/player/settings",
        '{"theme":"dark","keys":7,"spec":{"width":0,"height":-1,"mines":2}}',
      );
    });
    await page.reload();
    await textOf(page, ".news").toContain("Cannot open the saved game");
    expect(await page.evaluate(() => localStorage.getItem("saper/damaged/abc"))).toBe('{"version":1,"id":');
    expect(await page.getAttribute("html", "data-theme")).toBe("dark");
    expect(await faces(page)).toHaveLength(64);
  });

  it("keeps a game that ends while the server is stopped, says so, and hands it over later", async () => {
    const { url, home, port, stop } = await serve();
    const page = await visit(url, { serviceWorkers: "allow" });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await stop();
    await page.goto(`${url}#${SMALL.code}`);
    await page.locator("[data-mark=start]").click();
    await cellAt(page, 18).click();
    await textOf(page, ".verdict").toContain("was a mine");
    await page.reload();
    await textOf(page, ".news").toMatch(/1 game could not be added.*the server does not answer/);

    await serve({ home, args: ["--port", port, "--no-open"] });
    await goTo(page, "History");
    await textOf(page, ".news").toBe("");
    expect(storedIn(home)).toMatchObject([{ result: "lost" }]);
    expect(JSON.parse(saper(["stats", "--json"], { home }).stdout)).toMatchObject([
      { losses: { blunder: 1 } },
    ]);
  });

  it("keeps a lesson that is finished while the server is stopped, through a reload", async () => {
    const { url, home, port, stop } = await serve();
    const page = await visit(`${url}#lesson=open`);
    await textOf(page, ".hud h2").toBe("Open a cell");
    await stop();
    await atRest(page);
    await cellAt(page, 14).click();
    await textOf(page, ".commentary").toContain("Could not save your progress");

    await serve({ home, args: ["--port", port, "--no-open"] });
    await page.goto("about:blank");
    await page.goto(`${url}#lesson`);
    await textOf(page, ".hud h2").toBe("What a number means");
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("unsent");
  });

  it("says so when the browser's storage is full, and the game goes on into the history", async () => {
    const page = await visit(`${(await host()).url}#${SMALL.code}`);
    await page.evaluate(() => {
      for (let size = 2 ** 22; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`ballast ${size}`, "x".repeat(size));
        } catch {}
      }
    });
    await cellAt(page, 0).click();
    await textOf(page, ".commentary").toContain("Could not save the game: the browser's storage is full");
    for (const cell of SMALL.safe) await cellAt(page, cell).click();
    await allGames(page);
    await textOf(page, ".result").toBe("won");
  });

  it("on a static host, exports to the terminal and imports from it, once", async () => {
    const { url, missed } = await host();
    const page = await beginSmall(url);
    await cellAt(page, 10).click();
    await press(page, "Undo");
    await press(page, "New game");
    await allGames(page);
    await textOf(page, ".result").toBe("given up | lost");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
    const home = scratch();
    expect(saper(["history", "import", await download.path()], { home }).status).toBe(0);
    expect(storedIn(home).map(({ result }) => result)).toEqual(["abandoned", "lost"]);
    expect(saper(["convert", storedIn(home)[1].id, "--to", "code"], { home }).stdout.trim()).toBe(SMALL.code);

    saper(["history", "import"], { home, input: "73 1685000000 1\n" });
    const exported = saper(["history", "export"], { home }).stdout;
    await drop(page, "games.jsonl", exported);
    await textOf(page, ".news").toContain("1 game added, 2 already in the history");
    await textOf(page, ".result").toBe("given up | lost | won");
    await drop(page, "history.txt", "73 1685000000 1\r\nnonsense\r\n");
    await textOf(page, ".news").toMatch(/0 games added, 1 already in the history, 1 line not read.*line 2/);
    expect(missed).toEqual([]);
  });

  it("works offline from a sub-path, in any language, and takes an update at the next visit", async () => {
    const folder = scratch();
    cpSync(SITE, folder, { recursive: true });
    const { url, missed, stop } = await host(folder);
    const page = await visit(url, { serviceWorkers: "allow" });
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    const edit = (name, old, fresh) =>
      writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(old, fresh));
    edit("index.html", "<html", '<html data-release="2"');
    edit("service-worker.js", /version:"\w+"/, 'version:"2"');
    await page.reload();
    expect(await page.getAttribute("html", "data-release")).toBe("2");
    await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      while (registration.installing || registration.waiting) await new Promise(requestAnimationFrame);
    });

    stop();
    await page.reload();
    expect(await page.getAttribute("html", "data-release")).toBe("2");
    await win(page);
    await goTo(page, "Settings");
    await page.getByRole("radio", { name: "Polski" }).click();
    await goTo(page, "Historia");
    await textOf(page, "section h2").toBe("Łatwy, bez zgadywania");
    expect(missed).toEqual([]);
  });
});
