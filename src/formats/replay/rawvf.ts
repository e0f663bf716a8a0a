// The text format that replays of every program are converted to: a header, a board and events.
import { decodeCodePage, decodeText, filledLines, type Line, quote, sniffEncoding } from "../../base/text.js";
import { type Layout, makeLayout } from "../../board/layout.js";
import { cellCount, type Size } from "../../board/size.js";
import { cutShort } from "../bytes.js";
import { badInput, badLine, checkedSize, unsupported } from "../checks.js";
import { playerName, timeOfStamp } from "./details.js";
import { EventPlayer, type RecordedEvent, type RecordedGame, SQUARE_SIZE } from "./event-player.js";

type Lines = Generator<Line, void>;
/** Values by their keys in lower case. */
type Header = ReadonlyMap<string, string>;

/** Past any real header, and keeps a file of nothing but keys from filling the memory. */
const MAX_KEYS = 1000;
const RULE_VARIANTS = ["Lives", "Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag"];

const EVENTS: Readonly<Partial<Record<string, RecordedEvent>>> = {
  lc: "left-down",
  lr: "left-up",
  rc: "right-down",
  rr: "right-up",
  mc: "middle-down",
  mr: "middle-up",
  sc: "shift-left-down",
  mt: "switch-marks",
};

/** Sign, seconds, their fraction, kind and pixels. Programs disagree on the column and row between them. */
const MOUSE_LINE = /^(-?)(\d{1,9})(?:[.,](\d+))?\s+([a-z]{2})\b[^(]*\(\s*(-?\d+)[\s,]+(-?\d+)\s*\)/i;
/** What is left of a mouse line that was cut before its closing parenthesis. */
const CUT_MOUSE_LINE = /^[-\d.]+(?:\s+[a-z]{1,2}\b[^)]*)?$/;

export function isRawvf(start: string): boolean {
  return /^[ \t]*(?:board[ \t]*:[ \t]*$|rawvf_version[ \t]*:)/im.test(start);
}

export function readRawvf(bytes: Uint8Array): RecordedGame {
  const text = sniffEncoding(bytes) === "utf-8" ? decodeCodePage(bytes) : decodeText(bytes);
  const lines = filledLines(text);
  const header = readHeader(lines);
  checkRules(header);
  const layout = readBoard(lines, checkedSize(sideOf(header, "Width"), sideOf(header, "Height")));
  const playback = new EventPlayer(layout, {
    squareSize: Number(header.get("squaresize") || SQUARE_SIZE),
    questionMarks: isOn(header.get("marks") ?? header.get("questionmarks")),
    chordsOnNumber: isOn(header.get("superclick")),
  });
  const lastLine = playEvents(lines, playback);
  // Cut between two lines, a file cannot be told from a game that was given up.
  const endsInMidLine = !"\r\n".includes(text.slice(-1)) && CUT_MOUSE_LINE.test(lastLine ?? "");
  if (endsInMidLine && !playback.isOver) throw cutShort("events");
  return {
    replay: playback.finish(),
    player: playerName(header.get("player")),
    startedAt: timeOfStamp(header.get("timestamp")),
  };
}

function readHeader(lines: Lines): Header {
  const header = new Map<string, string>();
  // Leaving a for-of loop would close the generator.
  for (let line = lines.next().value; line; line = lines.next().value) {
    const colon = line.text.indexOf(":");
    if (colon < 0) continue;
    const key = line.text.slice(0, colon).trim().toLowerCase();
    if (key === "board") return header;
    if (header.size < MAX_KEYS) header.set(key, line.text.slice(colon + 1).trim());
  }
  throw badInput('it has no "Board:" line. The file is cut short or is not RAWVF; get a fresh copy.');
}

function isOn(value = ""): boolean {
  return !/^(?:|off|no|false|0)$/i.test(value);
}

function checkRules(header: Header): void {
  for (const key of RULE_VARIANTS) {
    const value = header.get(key.toLowerCase());
    if (!isOn(value) || (key === "Lives" && value === "1")) continue;
    throw unsupported(`${key} is a rule variant, and only games with the standard rules can be read.`);
  }
}

function sideOf(header: Header, key: string): number {
  const value = header.get(key.toLowerCase()) ?? "";
  if (/^\d{1,9}$/.test(value)) return Number(value);
  const fault = value ? `is ${quote(value)}` : "is missing";
  throw badInput(`the header's ${key} ${fault}. It needs a line such as "${key}: 16".`);
}

function readBoard(lines: Lines, size: Size): Layout {
  const rows: string[] = [];
  while (rows.length < size.height) {
    const line = lines.next().value;
    if (!line) throw cutShort("board");
    if (line.text.length !== size.width || /[^*0]/.test(line.text)) {
      const wanted = `row ${rows.length + 1} of ${size.height} should be ${size.width} of * and 0`;
      throw badLine(line, `${wanted}, not ${quote(line.text)}. Correct it, or Width and Height.`);
    }
    rows.push(line.text);
  }
  const cells = rows.join("");
  return makeLayout(
    size,
    new Uint8Array(cellCount(size)).map((_, cell) => (cells[cell] === "*" ? 1 : 0)),
  );
}

/** Lines that only report what a click did are skipped. Returns the last line. */
function playEvents(lines: Lines, playback: EventPlayer): string | undefined {
  let last: string | undefined;
  for (const line of lines) {
    const match = MOUSE_LINE.exec(line.text);
    if (match) {
      const [, sign, seconds, fraction = "", kind, x, y] = match;
      const event = EVENTS[kind.toLowerCase()] ?? "move";
      const ms = Number(seconds) * 1000 + Number(fraction.slice(0, 3).padEnd(3, "0"));
      playback.play(event, sign ? -ms : ms, Number(x), Number(y));
    } else if (/^(?:board|description)\s*:/i.test(line.text)) {
      throw unsupported(
        `line ${line.number}: a second board or game starts here. Only one game on fixed mines can be read.`,
      );
    } else if (last === undefined && /^[*0]{2,}$/.test(line.text)) {
      throw badLine(line, "the board has more rows than its Height says. Correct that.");
    }
    last = line.text;
  }
  return last;
}
