// Usage: node scripts/sample-pictures.js FOLDER [COUNT] [FIRST_SEED]
// Draws games in made-up looks, for testing the picture reader, and lists their positions in FOLDER/expected.jsonl.
// A seed gives the same picture wherever the same fonts are installed. With `own` for COUNT, it photographs Saper's themes.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launchBrowser } from "../test/support/chromium.js";
import { drawScene } from "./sample-pictures/draw.js";
import { ownLooks } from "./sample-pictures/own.js";
import { randomScene } from "./sample-pictures/scene.js";

const [folder, count = 100, firstSeed = 1] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
const browser = await launchBrowser();
const samples = count === "own" ? ownLooks(browser) : madeUpLooks();
const lines = [];
for await (const { bytes, ...expected } of samples) {
  writeFileSync(join(folder, expected.file), bytes);
  lines.push(`${JSON.stringify(expected)}\n`);
}
writeFileSync(join(folder, "expected.jsonl"), lines.join(""));
await browser.close();

async function* madeUpLooks() {
  const page = await browser.newPage();
  for (let seed = Number(firstSeed); seed < Number(firstSeed) + Number(count); seed++) {
    const scene = randomScene(seed);
    const { rows, cutOff, look, cell, scale, quality } = scene;
    yield {
      file: `${look.style}-${seed}.${quality ? "jpg" : "png"}`,
      bytes: Buffer.from(await page.evaluate(drawScene, scene), "base64"),
      rows,
      cutOff,
      note: `${look.font} ${look.weight}, ${look.flag} flags, cells of ${Math.round(cell * scale)} px`,
    };
  }
}
