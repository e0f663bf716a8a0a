// Usage: node scripts/picture-preview.js
// Draws preview.png, which a chat shows beside a link to the site.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launchBrowser } from "../test/support/chromium.js";
import { root } from "./freshness.js";

/** A 1-2-1 along a wall. `!` is the cell that it proves safe, between its two mines. */
const ROWS = ["#######", "##F!F##", "#21212#", "#1___1#", "11___11"];
const NUMBER_COLOURS = { 1: "#1b5cd0", 2: "#17773a" };

const folder = join(root, "src/web/public");
const dataUrl = (path) => `data:image/svg+xml;base64,${readFileSync(path).toString("base64")}`;

function cellHtml(sign) {
  const kind = { "#": "covered", F: "covered flag", "!": "covered safe" }[sign];
  if (kind) return `<i class="${kind}">${sign === "!" ? "✓" : ""}</i>`;
  return `<i style="color: ${NUMBER_COLOURS[sign]}">${sign === "_" ? "" : sign}</i>`;
}

const html = `<style>
  body { margin: 0; height: 630px; display: flex; align-items: center; gap: 56px; padding: 0 60px;
    background: linear-gradient(135deg, #2b4f9e, #16274f); color: #fff; font-family: system-ui, sans-serif; }
  h1 { margin: 0 0 20px; font-size: 116px; letter-spacing: -3px; }
  p { margin: 0; font-size: 38px; line-height: 1.3; color: #d3dcf0; }
  main { display: grid; grid-template-columns: repeat(7, 72px); grid-auto-rows: 72px; gap: 5px; padding: 18px;
    border-radius: 28px; background: #fffefc; box-shadow: 0 24px 60px #0006; }
  i { display: grid; place-items: center; border-radius: 11px; background: #f4f2ec; font: bold 44px system-ui; }
  .covered { background: #aebfe2; box-shadow: inset 0 -5px #1d336b26; }
  .flag { background: #d3dcf0 url(${dataUrl(join(root, "src/web/styles/art/flag.svg"))}) center / 72% no-repeat; }
  .safe { background: #bfe8cc; color: #17703a; box-shadow: inset 0 0 0 5px #17703a; }
</style>
<div><h1>Saper</h1><p>Minesweeper that never makes you guess, and explains any move.</p></div>
<main>${[...ROWS.join("")].map(cellHtml).join("")}</main>`;

const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
await page.setContent(html);
await page.screenshot({ path: join(folder, "preview.png") });
await browser.close();
