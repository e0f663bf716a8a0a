// The text format that replays of every program are converted to: a header, a board and events.
import { decodeCodePage, decodeText, filledLines, type Line, quote, sniffEncoding } from "../../base/text.js";
import { type Layout, makeLayout } from "../../board/layout.js";
import { cellCount, type Size } from "../../board/size.js";
import { cutShort, replayError } from "../bytes.js";
import { checkedSize } from "../checks.js";
import { playerName, rulesOfWord, timeOfStamp } from "./details.js";
import { EventPlayer, type RecordedEvent, type RecordedGame, SQUARE_SIZE } from "./event-player.js";

type Lines = Generator<Line, void>;
/** Values by their keys in lower case. */
type Header = ReadonlyMap<string, string>;

export const OUR_PROGRAM = "Saper";

/** Past any real header, and keeps a file of nothing but keys from filling the memory. */
const MAX_KEYS = 1000;
const RULE_VARIANTS = ["Lives", "Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag"];

const EVENTS: Readonly<Partial<Record<string, RecordedEvent>>> = {
  mv: "move",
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
const MOUSE_LINE = /^(-?)(\d{1,9})(?:[.,](\d+))?\s+([a-z]{2})\b[^(]*\(\s*(-?\d{1,9})[\s,]+(-?\d{1,9})\s*\)/i;
/** What is left of a mouse line that was cut before its closing parenthesis. */
const CUT_MOUSE_LINE = /^[-\d.]+(?:\s+[a-z]{1,2}\b[^)]*)?$/;
/** Lines that make no click: what a click did to the board or the game, scrolling, a move with no place. */
const REPORT_LINE =
  /^(?:[-\d.,]+\s+)?(?:events\s*:|(?:number\d|closed|flag|pressed|pressedqm|questionmark|blast|reset|start|won|boom|lost|defeat|nonstandard|s[xy]|mv)\b)/i;

export function isRawvf(start: string): boolean {
  return /^[ \t]*(?:board[ \t]*:[ \t]*$|rawvf_version[ \t]*:)/im.test(start);
}

export function readRawvf(bytes: Uint8Array): RecordedGame {
  const text = sniffEncoding(bytes) === "utf-8" ? decodeCodePage(bytes) : decodeText(bytes);
  const lines = filledLines(text);
  const header = readHeader(lines);
  checkRules(header);
  const layout = readBoard(lines, checkedSize(sideOf(header, "Width"), sideOf(header, "Height")));
  const recording = new EventPlayer(layout, {
    squareSize: Number(header.get("squaresize") || SQUARE_SIZE),
    questionMarks: isOn(header.get("marks") ?? header.get("questionmarks")),
    chordsOnNumber: isOn(header.get("superclick")),
  });
  const { last, unknown, isNonstandard } = playEvents(lines, recording);
  // Cut between two lines, a file cannot be told from a game that was given up.
  const endsInMidLine = !"\r\n".includes(text.slice(-1)) && CUT_MOUSE_LINE.test(last ?? "");
  if (endsInMidLine && !recording.isOver) throw cutShort("events");
  const unknownEvent = (wording: "unknownEvent" | "skippedEvent", { number, text }: Line) =>
    replayError("bad-input", (say) => say[wording](number, quote(text)));
  if (unknown && !recording.isOver) throw unknownEvent("unknownEvent", unknown);
  const rules = rulesOfWord(header.get("mode"));
  return {
    replay: { ...recording.finish(), ...(recording.isOver ? {} : givenUpAt(header)) },
    player: playerName(header.get("player")),
    startedAt: timeOfStamp(header.get("timestamp")),
    ...(isNonstandard ? { unfair: "other-rules" } : {}),
    ...rules,
    warning: unknown && unknownEvent("skippedEvent", unknown),
  };
}

/** No event marks giving up, so it is the header's time. Other programs' can be rounded, or wrong. */
function givenUpAt(header: Header): { endMs?: number } {
  const time = header.get("time") ?? "";
  if (header.get("program") !== OUR_PROGRAM || !/^\d{1,9}\.\d{3}$/.test(time)) return {};
  return { endMs: Number(time.replace(".", "")) };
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
  throw replayError("bad-input", (say) => say.noBoardLine);
}

function isOn(value = ""): boolean {
  return !/^(?:|off|no|false|0)$/i.test(value);
}

function checkRules(header: Header): void {
  for (const key of RULE_VARIANTS) {
    const value = header.get(key.toLowerCase());
    if (!isOn(value) || (key === "Lives" && value === "1")) continue;
    throw replayError("unsupported", (say) => say.variantKey(key));
  }
}

function sideOf(header: Header, key: string): number {
  const value = header.get(key.toLowerCase()) ?? "";
  if (/^\d{1,9}$/.test(value)) return Number(value);
  throw replayError("bad-input", (say) => say.badSide(key, value ? quote(value) : undefined));
}

function readBoard(lines: Lines, size: Size): Layout {
  const rows: string[] = [];
  while (rows.length < size.height) {
    const line = lines.next().value;
    if (!line) throw cutShort("board");
    if (line.text.length !== size.width || /[^*0]/.test(line.text)) {
      throw replayError("bad-input", (say) =>
        say.badRow(line.number, rows.length + 1, size.height, size.width, quote(line.text)),
      );
    }
    rows.push(line.text);
  }
  const cells = rows.join("");
  return makeLayout(
    size,
    new Uint8Array(cellCount(size)).map((_, cell) => (cells[cell] === "*" ? 1 : 0)),
  );
}

/** Returns the last line, the first that was not understood, and whether one said that the rules were bent. */
function playEvents(lines: Lines, recording: EventPlayer) {
  let last: string | undefined;
  let unknown: Line | undefined;
  let isNonstandard = false;
  for (const line of lines) {
    const [, sign, seconds, fraction = "", kind = "", x, y] = MOUSE_LINE.exec(line.text) ?? [];
    const event = EVENTS[kind.toLowerCase()];
    if (event) {
      const ms = Number(seconds) * 1000 + Number(fraction.slice(0, 3).padEnd(3, "0"));
      recording.play(event, sign ? -ms : ms, Number(x), Number(y));
    } else if (/^(?:board|description)\s*:/i.test(line.text)) {
      throw replayError("unsupported", (say) => say.secondGame(line.number));
    } else if (last === undefined && /^[*0]{2,}$/.test(line.text)) {
      throw replayError("bad-input", (say) => say.extraRow(line.number));
    } else if (REPORT_LINE.test(line.text)) isNonstandard ||= /nonstandard/i.test(line.text);
    else if (!recording.isOver) unknown ??= line;
    last = line.text;
  }
  return { last, unknown, isNonstandard };
}
