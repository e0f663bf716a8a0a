// Usage: node scripts/icons.js
// Draws the PNG icons that phones want, from icon.svg.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launchBrowser } from "../test/support/chromium.js";
import { root } from "./freshness.js";

/** A phone cuts its own shape from the last two, so their colour goes to the edge. */
const ICONS = [
  { name: "icon-192", side: 192 },
  { name: "icon-512", side: 512 },
  { name: "icon-180", side: 180, ground: "#2b4f9e" },
  { name: "icon-maskable", side: 512, ground: "#2b4f9e", scale: 0.85 },
];

const folder = join(root, "src/web/public");
const svg = readFileSync(join(folder, "icon.svg"), "utf8");
const browser = await launchBrowser();
for (const { name, side, ground = "none", scale = 1 } of ICONS) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(
    `<body style="margin: 0; background: ${ground}"><div style="scale: ${scale}; line-height: 0">${svg}`,
  );
  await page.screenshot({ path: join(folder, `${name}.png`), omitBackground: true });
}
await browser.close();
