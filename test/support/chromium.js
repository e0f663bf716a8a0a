// A real browser and a real server, for the tests, the benchmark and the README's picture alike.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

/** The headless shell opens a page in half the time. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];

export const NO_BROWSER = "no Chromium is on PATH, and SAPER_BROWSER does not name one";

export function findBrowser({ SAPER_BROWSER, PATH = "" } = process.env) {
  return SAPER_BROWSER || firstOnPath(NAMES, PATH);
}

/** A whole browser, which has gestures of its own, such as the swipe that goes Back. The shell has none. */
export function findWholeBrowser() {
  return firstOnPath(NAMES.slice(1), process.env.PATH ?? "");
}

function firstOnPath(names, PATH) {
  const paths = names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return paths.find((path) => existsSync(path));
}

export function launchBrowser(executablePath = findBrowser()) {
  if (!executablePath) throw new Error(`The browser game cannot be tried: ${NO_BROWSER}.`);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Runs `saper web` until it has printed its address. */
export async function startWeb(saper, env, args = ["--port", "0", "--no-open"]) {
  const child = spawn(process.execPath, [saper, "web", ...args], { env });
  const ended = once(child, "close");
  let stderr = "";
  child.stderr.on("data", (text) => {
    stderr += text;
  });
  const failed = ended.then(() => Promise.reject(new Error(`saper web ended: ${stderr}`)));
  const [url] = await Promise.race([once(createInterface(child.stdout), "line"), failed]);
  const stop = () => child.kill() && ended;
  return { url, port: new URL(url).port, stop, stderr: () => stderr };
}

export function cellAt(page, cell) {
  return page.locator("[role=gridcell]").nth(cell);
}

/** What each cell shows, in reading order. */
export function faces(page) {
  return page.$$eval("[role=gridcell]", (cells) => cells.map((cell) => cell.dataset.face));
}

/** For each cell of the game in progress, whether it holds a mine, as its saved game has it. */
export async function peekAtMines(page) {
  const saved = await page.waitForFunction(() =>
    localStorage.getItem(`saper/saves/${JSON.parse(sessionStorage.getItem("saper/tab/game"))?.value}`),
  );
  const { width, height, replay } = JSON.parse(await saved.jsonValue());
  const bits = Buffer.from(replay.layout, "base64");
  return Array.from({ length: width * height }, (_, cell) => ((bits[cell >> 3] >> (cell & 7)) & 1) === 1);
}
