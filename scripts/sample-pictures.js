// Usage: node scripts/sample-pictures.js FOLDER [COUNT] [FIRST_SEED]
// Draws games in made-up looks, for testing the picture reader, and lists their positions in FOLDER/expected.jsonl.
// A seed gives the same picture wherever the same fonts are installed.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launchBrowser } from "../test/support/chromium.js";
import { drawScene } from "./sample-pictures/draw.js";
import { randomScene } from "./sample-pictures/scene.js";

const [folder, count = 100, firstSeed = 1] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
const browser = await launchBrowser();
const page = await browser.newPage();
const lines = [];
for (let seed = Number(firstSeed); lines.length < Number(count); seed++) {
  const scene = randomScene(seed);
  const file = `${scene.look.style}-${seed}.${scene.quality ? "jpg" : "png"}`;
  writeFileSync(join(folder, file), Buffer.from(await page.evaluate(drawScene, scene), "base64"));
  const { rows, cutOff, look, cell, scale, quality } = scene;
  const note = `${look.font} ${look.weight}, ${look.flag} flags, cells of ${Math.round(cell * scale)} px${quality ? `, quality ${quality}` : ""}`;
  lines.push(`${JSON.stringify({ file, rows, cutOff, note })}\n`);
}
writeFileSync(join(folder, "expected.jsonl"), lines.join(""));
await browser.close();
