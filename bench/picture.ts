import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sharp, { type Sharp } from "sharp";
import { median } from "../src/base/median.js";
import { decodePicture } from "../src/node/files/picture.js";
import { resample } from "../src/picture/pixels.js";
import { processCost, type Row, SAPER } from "./measure.js";

/** A board of 30x16 in a window. Enlarging it blurs it, which is slower to decode and to read. */
const SOURCE = "test/fixtures/pictures/gaps-1027.png";
const RUNS = 5;
const MAX_RATIO = 20;
const MAX_MB = 300;

async function screenshot(): Promise<Sharp> {
  const source = await decodePicture(readFileSync(SOURCE));
  const screen = { width: 1920, height: 1080 };
  const width = Math.max(source.width, (source.height * screen.width) / screen.height);
  const box = { left: 0, top: 0, width, height: (width * screen.height) / screen.width };
  const { data } = resample(source, box, screen.width, screen.height);
  return sharp(data, { raw: { ...screen, channels: 4 } });
}

export async function run(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), "saper-bench-"));
  const screen = await screenshot();
  const files = {
    PNG: await screen.clone().png().toBuffer(),
    JPEG: await screen.clone().jpeg({ quality: 85, chromaSubsampling: "4:4:4" }).toBuffer(),
  };
  const rows = Object.entries(files).map(([format, bytes]): Row => {
    const file = join(folder, format);
    writeFileSync(file, bytes);
    const runs = Array.from({ length: RUNS }, () => ({
      ours: processCost([process.execPath, SAPER, "solve", file]),
      bare: processCost([process.execPath, "-e", "0"]),
    }));
    const [time, bareTime] = [
      median(runs.map(({ ours }) => ours.wallMs)),
      median(runs.map(({ bare }) => bare.wallMs)),
    ];
    const peak = Math.max(...runs.map(({ ours }) => ours.peakMb));
    return {
      work: `saper solve, a 1920x1080 ${format} of hard`,
      ours: `${time.toFixed(0)} ms, ${peak.toFixed(0)} MB`,
      baseline: `node -e 0: ${bareTime.toFixed(0)} ms`,
      ratio: `${(time / bareTime).toFixed(1)}x`,
      target: `${MAX_RATIO}x, ${MAX_MB} MB`,
      met: time <= MAX_RATIO * bareTime && peak <= MAX_MB,
    };
  });
  rmSync(folder, { recursive: true });
  return rows;
}
