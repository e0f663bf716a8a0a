// Metasweeper's replays, versions 0 to 4.
import { decodeText } from "../../base/text.js";
import { type Layout, makeLayout } from "../../board/layout.js";
import type { BoardSpec } from "../../board/levels.js";
import { cellCount } from "../../board/size.js";
import { unpackBits } from "../board/bits.js";
import { ByteReader, damaged, replayError } from "../bytes.js";
import { checkedSize } from "../checks.js";
import { type Details, playerName, rulesOfNumber, timeOfCount, timeOfStamp } from "./details.js";
import { EventPlayer, MOUSE_CODES, type RecordedEvent, type RecordedGame } from "./event-player.js";

const NEWEST_VERSION = 4;
const WON = 0x80;
const FAIR = 0x20;
const CONVERTED = 0x08;
const END = 0;
const END_WITHOUT_CHECKSUM = 255;
const PAUSE = 255;
const NUMBER_MEASUREMENT = 200;
const TEXT_MEASUREMENT = 201;
/** Restart, win, loss and error. Playing it back finds the result by itself. */
const NOTICES = [81, 82, 83, 99];

const MORE_CODES: typeof MOUSE_CODES = { 8: "pre-flag", 9: "both-down" };

/** Codes that say only that a button changed: down if it was up, up if it was down. */
const TOGGLES: Readonly<Partial<Record<number, "left" | "right" | "middle">>> = {
  10: "left",
  11: "right",
  12: "middle",
};

/** There is no signature, only a version and a board that makes sense. */
export function mayBeEvf(bytes: Uint8Array): boolean {
  const [height, width, minesHigh, minesLow, squareSize] = bytes.subarray(bytes[0] >= 3 ? 3 : 2);
  return bytes[0] <= NEWEST_VERSION && minesHigh * 256 + minesLow < width * height && squareSize > 0;
}

export function readEvf(bytes: Uint8Array): RecordedGame {
  const reader = new ByteReader(bytes, "header");
  const version = reader.u8();
  if (version > NEWEST_VERSION) {
    throw replayError("unsupported", (say) => say.unknownVersion(version, 0, NEWEST_VERSION));
  }
  const summary = reader.u8();
  if (version >= 3) reader.skip(1); // settings
  const height = reader.u8();
  const spec = { ...checkedSize(reader.u8(), height), mines: reader.u16() };
  const squareSize = reader.u8();
  const rules = rulesOfNumber(reader.u16());
  // The program marks a win as fair unless one of its aids was used. A converter cannot know.
  const wasAided = (summary & (WON | FAIR | CONVERTED)) === WON;
  reader.skip(version === 4 ? 6 : 5); // 3BV and time

  const details = version === 4 ? readDetails(reader, summary) : readOldDetails(reader, version);
  const recording = new EventPlayer(readLayout(reader, spec), { squareSize });
  reader.part = "events";
  (version === 4 ? playDifferences : playRecords)(reader, recording);
  const replay = recording.finish({ claimsWin: (summary & WON) !== 0 });
  return { replay, ...details, ...(wasAided && !rules.unfair ? { unfair: "cheat" } : {}), ...rules };
}

function readOldDetails(reader: ByteReader, version: number): Details {
  const texts = Array.from({ length: version >= 2 ? 8 : 7 }, () => reader.untilZero());
  const [_program, player, _competition, _tag, start] = texts;
  return { player: playerName(player), startedAt: timeOfStamp(decodeText(start)) };
}

function readDetails(reader: ByteReader, summary: number): Details {
  reader.skip(2); // country
  const startedAt = timeOfCount(reader.u64());
  reader.skip(8); // end
  skipTexts(reader, summary & CONVERTED ? 3 : 1); // programs
  const player = playerName(reader.untilZero());
  skipTexts(reader, 2); // tags
  reader.skip(reader.u16()); // device
  return { player, startedAt };
}

function skipTexts(reader: ByteReader, count: number): void {
  for (let skipped = 0; skipped < count; skipped++) reader.untilZero();
}

function readLayout(reader: ByteReader, spec: BoardSpec): Layout {
  reader.part = "board";
  const cells = cellCount(spec);
  const layout = makeLayout(spec, unpackBits(reader.take(Math.ceil(cells / 8)), cells));
  if (layout.mines !== spec.mines) throw damaged((say) => say.wrongMineCount(spec.mines, layout.mines));
  return layout;
}

/** Up to version 3, each event has its own time and place. */
function playRecords(reader: ByteReader, recording: EventPlayer): void {
  const eventOf = eventDecoder();
  for (let code = reader.u8(); code !== END; code = reader.u8()) {
    if (code === END_WITHOUT_CHECKSUM) return;
    recording.play(eventOf(code), reader.u24(), reader.u16(), reader.u16());
  }
  reader.part = "checksum";
  reader.skip(32);
}

/** In version 4, each event has only its difference from the one before. */
function playDifferences(reader: ByteReader, recording: EventPlayer): void {
  skipTexts(reader, reader.u16()); // names of measurements
  const eventOf = eventDecoder();
  let [timeMs, x, y] = [0, 0, 0];
  for (let code = reader.u8(); code !== END; code = reader.u8()) {
    timeMs += code === PAUSE ? reader.u16() : reader.u8();
    if (code === NUMBER_MEASUREMENT || code === TEXT_MEASUREMENT) {
      reader.skip(2);
      if (code === NUMBER_MEASUREMENT) reader.skip(8);
      else reader.untilZero();
    } else if (code >= 100 && code <= 121) {
      throw replayError("unsupported", (say) => say.boardChanges(code));
    } else if (code !== PAUSE && !NOTICES.includes(code)) {
      x += reader.i16();
      y += reader.i16();
      recording.play(eventOf(code), timeMs, x, y);
    }
  }
  reader.part = "checksum";
  reader.skip(reader.u16());
}

/** Turns codes into events, remembering the held buttons for the sake of the toggles. */
function eventDecoder(): (code: number) => RecordedEvent {
  const held = { left: false, right: false, middle: false };
  return (code) => {
    const toggled = TOGGLES[code];
    const event = toggled
      ? (`${toggled}-${held[toggled] ? "up" : "down"}` as const)
      : (MOUSE_CODES[code] ?? MORE_CODES[code]);
    if (!event) throw damaged((say) => say.unknownCode(code));
    if (event === "both-down") held.left = held.right = true;
    else if (event === "left-down" || event === "left-up") held.left = event === "left-down";
    else if (event === "right-down" || event === "right-up") held.right = event === "right-down";
    else if (event === "middle-down" || event === "middle-up") held.middle = event === "middle-down";
    return event;
  };
}
