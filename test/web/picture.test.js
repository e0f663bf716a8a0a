import sharp from "sharp";
import { expect, it } from "vitest";
import { sample } from "../picture/samples.js";
import {
  describeInBrowser,
  drop,
  eventually,
  host,
  inPhase,
  press,
  textOf,
  visit,
} from "../support/browser.js";
import { faces } from "../support/chromium.js";

describeInBrowser("a picture in the page", () => {
  it("is read, mended by keys, read again on a grid placed by hand, and used", async () => {
    const { bytes, rows } = sample("checker-1043.png");
    const symbols = rows.join("");
    const page = await visit((await host()).url);
    const read = () =>
      eventually(() =>
        page.$$eval(".picture-tiles [data-symbol]", (cells) =>
          cells.map((cell) => cell.dataset.symbol).join(""),
        ),
      );

    await drop(page, "cut-short.png", bytes.subarray(0, 20));
    await textOf(page, ".picture-panel .problem").toMatch(/damaged/);
    await drop(page, "board.png", bytes);
    await read().toBe(symbols);

    await page.locator('.picture-tiles [data-symbol="2"]').first().click();
    await page.keyboard.press("5");
    await read().toBe(symbols.replace("2", "5"));
    await page.getByRole("button", { name: /^Same for \d+ cells like it/ }).click();
    await read().toBe(symbols.replaceAll("2", "5"));
    await page.keyboard.press("u");
    await read().toBe(symbols.replace("2", "5"));

    // Back leads to the analysis board, and keeps what has been mended.
    await page.goBack();
    await press(page, "See the picture");
    await page.keyboard.press("Escape");
    await press(page, "See the picture");
    await read().toBe(symbols.replace("2", "5"));
    await eventually(() => page.evaluate(() => document.activeElement.role)).toBe("grid");

    // A reload puts the mended reading on the board, and the same picture takes up the check again.
    await page.reload();
    await textOf(page, ".news").toMatch(/paste or open it again/);
    expect(await faces(page)).toContain("5");
    await drop(page, "board.png", bytes);
    await read().toBe(symbols.replace("2", "5"));
    await textOf(page, ".picture-panel .problem").toMatch(/impossible/);

    await page.getByRole("button", { name: /Place the grid yourself/ }).click();
    const { x, y, width, height } = await page.locator(".picture-grid").boundingBox();
    await page.mouse.move(x + width, y + height);
    await page.mouse.down();
    await page.mouse.move(x + width, y + (height * (rows.length - 2)) / rows.length + 3, { steps: 3 });
    await page.mouse.up();
    await page.getByLabel("Rows", { exact: true }).fill(String(rows.length - 2));
    await press(page, "Read this grid");
    await read().toBe(rows.slice(0, -2).join(""));

    await page.getByRole("button", { name: "Use this position" }).dblclick({ delay: 120 });
    await page.locator(".study [role=gridcell]").first().waitFor();
    // The second click falls on the page that has come up, and must neither select nor press anything there.
    expect(await page.evaluate(() => [`${getSelection()}`, document.querySelector(".total[open]")])).toEqual([
      "",
      null,
    ]);
    const numbers = (await faces(page)).filter((face) => /^[1-8]$/.test(face));
    expect(numbers.join("")).toBe(rows.slice(0, -2).join("").replace(/\D/g, ""));
    await eventually(() => page.url()).toContain("#position=");
    await page.goBack();
    await inPhase(page, "ready");
  });

  it("is scaled down if it is too large for a phone's canvas, and the player is asked if it is whole", async () => {
    const { bytes, rows } = sample("merged-1020.png");
    const large = sharp(bytes).resize(640).extend({ right: 3600, bottom: 3600, background: "white" });
    const page = await visit((await host()).url);
    await drop(page, "large.png", await large.png().toBuffer());
    await page.getByText("Is this the whole board?").waitFor();
    await press(page, "Use this position");
    await eventually(() => page.locator(".study [data-cut-off]").getAttribute("data-cut-off")).toBe(
      "top left",
    );

    await press(page, "See the picture");
    await page.getByLabel("The whole board", { exact: true }).check();
    await press(page, "Use this position");
    await eventually(() => page.locator(".study [role=gridcell]").count()).toBe(rows.join("").length);
  });
});
