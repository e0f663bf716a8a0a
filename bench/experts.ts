// Plays real expert games in the page as mouse input, at their own pace, and counts the clicks that land.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import { NO_CELL } from "../src/board/size.js";
import { makeCode } from "../src/formats/board/code.js";
import { readGameOrBoard } from "../src/formats/read.js";
import { EventPlayer, type RecordedEvent } from "../src/formats/replay/event-player.js";
import type { Replay } from "../src/game/replay.js";
import type { Store } from "../src/history/storage/store.js";
import { openFileStore } from "../src/node/storage/file-store.js";
import { launchBrowser, startWeb } from "../test/support/chromium.js";
import { plainEnvironment, type Row, SAPER } from "./measure.js";
import { storeSettings, WINDOW } from "./web.js";

const BUTTON_BITS = { left: 1, right: 2, middle: 4 };
const STORING_MS = 10_000;

/** An event of a replay file. `x` and `y` are in cells from the board's top left corner. */
interface TimedEvent {
  readonly event: RecordedEvent;
  readonly timeMs: number;
  readonly x: number;
  readonly y: number;
}

export async function run(): Promise<Row[]> {
  if (!process.env.SAPER_CORPUS) throw new Error("SAPER_CORPUS does not name a folder of real files");
  const folder = join(process.env.SAPER_CORPUS, "replays");
  const { buildIfStale } = await import(pathToFileURL("scripts/freshness.js").href);
  await buildIfStale(["cli", "web"]);
  const browser: Browser = await launchBrowser();
  try {
    const rows: Row[] = [];
    for (const name of readdirSync(folder).filter((file) => file.includes("-exp-"))) {
      rows.push(await replayInPage(browser, name, readFileSync(join(folder, name))));
    }
    return rows;
  } finally {
    await browser.close();
  }
}

async function replayInPage(browser: Browser, name: string, bytes: Uint8Array): Promise<Row> {
  const { replay, events } = readWithEvents(name, bytes);
  const home = mkdtempSync(join(tmpdir(), "saper-bench-"));
  const server = await startWeb(SAPER, plainEnvironment({ SAPER_HOME: home }));
  const page = await browser.newPage(WINDOW);
  try {
    // In the ranked programs a plain click on a number does nothing.
    await storeSettings(page, { chordsOnNumber: false });
    await page.goto(`${server.url}#${makeCode({ layout: replay.layout })}`, { waitUntil: "networkidle" });
    await sendAsMouse(page, events);
    const [meant, made] = [clicksOf(replay), clicksOf(await firstGameIn(openFileStore(home)))];
    const firstMiss = meant.findIndex((click, at) => click !== made[at]);
    const landed = firstMiss < 0 ? meant.length : firstMiss;
    const seconds = (replay.moves.at(-1)?.timeMs ?? 0) / 1000;
    return {
      work: `browser: ${name}, ${seconds.toFixed(1)} s of mouse input, all effects on`,
      ours: `${landed} clicks in order, and ${made.length - landed} others`,
      baseline: `in the file: ${meant.length}`,
      ratio: `${(landed / meant.length).toFixed(2)}x`,
      target: "every click, and no other",
      met: landed === meant.length && made.length === meant.length,
    };
  } finally {
    await page.close();
    await server.stop();
    rmSync(home, { recursive: true });
  }
}

/** A replay keeps clicks and not buttons, so the buttons are overheard on their way to the `EventPlayer`. */
function readWithEvents(name: string, bytes: Uint8Array): { replay: Replay; events: TimedEvent[] } {
  const events: TimedEvent[] = [];
  const { play } = EventPlayer.prototype;
  EventPlayer.prototype.play = function (this: EventPlayer, event, timeMs, x, y) {
    const side: number = Reflect.get(this, "squareSize");
    // The middle of the recorded pixel, since its corner may lie on the line between two cells.
    if (!this.isOver) events.push({ event, timeMs, x: (x + 0.5) / side, y: (y + 0.5) / side });
    play.call(this, event, timeMs, x, y);
  };
  try {
    const content = readGameOrBoard(bytes, name);
    if (content.kind !== "game") throw new Error(`${name} is no game`);
    return { replay: content.replay, events };
  } finally {
    EventPlayer.prototype.play = play;
  }
}

/** Like a hand, it never waits for the page: each event is sent at its time, whatever came of the last. */
async function sendAsMouse(page: Page, events: readonly TimedEvent[]): Promise<void> {
  const corner = await page.locator("[role=gridcell]").first().boundingBox();
  if (!corner) throw new Error("The board is not drawn.");
  const devTools = await page.context().newCDPSession(page);
  const sent: Promise<unknown>[] = [];
  const startedAt = performance.now() - events[0].timeMs;
  let buttons = 0;
  for (const { event, timeMs, x, y } of events) {
    const waitMs = startedAt + timeMs - performance.now();
    if (waitMs > 0) await sleep(waitMs);
    // Whole pixels, as a mouse reports them. Chromium takes a cell's last fraction of one for the next cell.
    const place = { x: corner.x + Math.floor(x * corner.width), y: corner.y + Math.floor(y * corner.height) };
    const button = buttonOf(event, buttons);
    if (!button) {
      sent.push(devTools.send("Input.dispatchMouseEvent", { type: "mouseMoved", buttons, ...place }));
      continue;
    }
    const isPress = event.endsWith("down");
    buttons = isPress ? buttons | BUTTON_BITS[button] : buttons & ~BUTTON_BITS[button];
    const type = isPress ? "mousePressed" : "mouseReleased";
    sent.push(devTools.send("Input.dispatchMouseEvent", { type, button, buttons, clickCount: 1, ...place }));
  }
  await Promise.all(sent);
}

function buttonOf(event: RecordedEvent, held: number): keyof typeof BUTTON_BITS | undefined {
  if (event === "both-down") return held & BUTTON_BITS.left ? "right" : "left";
  return (["left", "right", "middle"] as const).find((button) => event.includes(button));
}

/** Undefined if the game never ends, as when a click was lost. */
async function firstGameIn(store: Store): Promise<Replay | undefined> {
  for (const startedAt = Date.now(); Date.now() - startedAt < STORING_MS; await sleep(100)) {
    const [game] = (await store.list()).games;
    if (game) return (await store.load(game.id))?.replay;
  }
  return undefined;
}

function clicksOf(replay: Replay | undefined): string[] {
  const onBoard = replay?.moves.filter(({ cell }) => cell !== NO_CELL) ?? [];
  return onBoard.map(({ action, cell }) => `${action} ${cell}`);
}
