import { expect, it } from "vitest";
import {
  atRest,
  beginSmall,
  describeInBrowser,
  host,
  inPhase,
  press,
  SMALL,
  textOf,
  visit,
} from "../support/browser.js";
import { cellAt, faces } from "../support/chromium.js";

function paste(page, text) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

describeInBrowser("friends", () => {
  it("race a link that came in a chat, and see the sender's name as text", async () => {
    const { url } = await host();
    const ann = await beginSmall(url);
    await cellAt(ann, 18).click();
    await press(ann, "Challenge");
    await ann.getByLabel("What should your friends call you?").fill("<b>Ann</b>");
    await press(ann, "Make the link");
    const link = await ann.getByLabel("Link", { exact: true }).inputValue();

    const bob = await visit(url);
    await paste(bob, `Beat this (${link}).`);
    await textOf(bob, ".challenge h2").toContain("<b>Ann</b> hit a mine");
    await press(bob, "Race");
    await bob.locator(".race-lanes").waitFor();
    await cellAt(bob, 0).click();
    await inPhase(bob, "playing");
    for (const cell of SMALL.safe) await cellAt(bob, cell).click();
    await textOf(bob, ".verdict").toContain("<b>Ann</b> did not");
  });

  it("solve the pinned puzzle in the smallest frame, which stores nothing", async () => {
    const { url } = await host();
    const page = await visit(`${url}?embed#puzzle=1.3.2.2..c121`, { viewport: { width: 280, height: 280 } });
    await cellAt(page, 1).waitFor();
    await atRest(page);
    await cellAt(page, 1).click();
    await textOf(page, ".verdict").toContain("Right");
    const state = await page.evaluate(async () => ({
      stored: localStorage.length + sessionStorage.length + (await indexedDB.databases()).length,
      size: [document.documentElement.scrollWidth, document.documentElement.scrollHeight],
      site: document.querySelector(".embed-bar a").href,
    }));
    expect(state).toEqual({ stored: 0, size: [280, 280], site: `${url}#puzzle=1.3.2.2..c121` });
  });

  it("are asked with buttons what a doubtful character of a pasted grid means", async () => {
    const page = await visit((await host()).url);
    await paste(page, ". . .\n1 2 1");
    await press(page, "A covered cell");
    await page.locator(".position-page [role=gridcell]").first().waitFor();
    expect(await faces(page)).toEqual(["covered", "covered", "covered", "1", "2", "1"]);
  });
});
