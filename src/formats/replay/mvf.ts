// Minesweeper Clone's replays. They hold no events, only samples of the mouse's state, which are turned into
// events here. Versions 0.97, 2006 and 2007 have a header and shuffle the bits of each sample; earlier
// versions have neither.
import type { Layout } from "../../board/layout.js";
import { layoutOfList } from "../board/mine-list.js";
import { ByteReader, cutShort, damaged } from "../bytes.js";
import { checkedSize } from "../checks.js";
import { type Details, playerName, timeOfStamp } from "./details.js";
import { EventPlayer, type RecordedGame, SQUARE_SIZE } from "./event-player.js";

const BUTTONS = ["left", "right", "middle"] as const;

/** The state of the mouse at one time. `x` and `y` are pixels from the board's top left corner. */
interface MouseSample extends Record<(typeof BUTTONS)[number], boolean> {
  readonly timeMs: number;
  readonly x: number;
  readonly y: number;
}

const NO_BUTTONS = { left: false, right: false, middle: false };

/** Gives the number that lies in `count` of a sample's bits, from bit `first` on. */
type BitField = (first: number, count: number) => number;

/** What differs between the versions that have a header. */
interface Version {
  readonly bodyStart: number;
  readonly sampleBytes: number;
  /** Reads the game's time and counts, and says whether they claim a win. */
  readResult(reader: ByteReader): boolean;
  placeAndTime(field: BitField): Pick<MouseSample, "timeMs" | "x" | "y">;
}

const VERSION_097: Version = {
  bodyStart: 74,
  sampleBytes: 5,
  readResult(reader) {
    reader.skip(3); // time
    const bbbv = reader.u16();
    const solvedBbbv = reader.u16();
    reader.skip(6); // clicks
    return bbbv > 0 && solvedBbbv === bbbv;
  },
  placeAndTime: (field) => ({
    y: field(3, 9),
    x: field(12, 9),
    timeMs: field(21, 7) * 10 + field(28, 10) * 1000,
  }),
};

const VERSION_2006: Version = {
  bodyStart: 71,
  sampleBytes: 6,
  readResult(reader) {
    reader.skip(3); // time
    return false;
  },
  placeAndTime: (field) => ({ y: field(3, 11) - 32, x: field(14, 11) - 32, timeMs: field(25, 22) }),
};

/** The header names the years of the program's copyright, and their last digit tells the version. */
const YEAR_DIGIT_OFFSET = 27;
/** A modified 0.97 writes two zeros and five more bytes in place of the header. */
const HEADLESS_BODY_START = 7;
const TRAILER_BYTES = 32;

/** By the number in the file: classic, density, a board that the player knew, and a cheat. */
const RULES: Readonly<Partial<Record<number, Details>>> = {
  1: { mode: "classic" },
  2: { mode: "classic" },
  3: { unfair: "known-board" },
  4: { unfair: "cheat" },
};

const OLD_SAMPLE_BYTES = 8;
const OLD_NAME_BYTES = 100;

/** The old versions have no header. They start with a board of a size that the program offers, and go on. */
export function mayBeMvf(bytes: Uint8Array): boolean {
  const [width, height, minesHigh, minesLow] = bytes;
  const mines = minesHigh * 256 + minesLow;
  const isOfferedSize = width >= 8 && width <= 30 && height >= 8 && height <= 24;
  const hasSamples = bytes.length > 4 + 2 * mines + 2 * OLD_SAMPLE_BYTES;
  return hasMvfHeader(bytes) || (isOfferedSize && mines > 0 && mines < width * height && hasSamples);
}

function hasMvfHeader(bytes: Uint8Array): boolean {
  return bytes[0] === 0x11 && bytes[1] === 0x4d;
}

export function readMvf(bytes: Uint8Array): RecordedGame {
  if (bytes[0] === 0 && bytes[1] === 0) {
    return readWithHeader(bytes, { ...VERSION_097, bodyStart: HEADLESS_BODY_START });
  }
  if (!hasMvfHeader(bytes)) return readOldVersion(bytes);
  if (bytes.length <= YEAR_DIGIT_OFFSET) throw cutShort("header");
  switch (String.fromCharCode(bytes[YEAR_DIGIT_OFFSET])) {
    case "5":
      return readWithHeader(bytes, VERSION_097);
    case "6":
    case "7":
      return readWithHeader(bytes, VERSION_2006);
    case "8":
      // This is another modified 0.97, in which the player always knows the board.
      return { ...readWithHeader(bytes, VERSION_097), unfair: "known-board" };
    default:
      throw damaged((say) => say.noSignature("Minesweeper Clone 2004-200x"));
  }
}

function readWithHeader(bytes: Uint8Array, version: Version): RecordedGame {
  const reader = new ByteReader(bytes, "header");
  reader.skip(version.bodyStart);
  const startedAt = readDate(reader);
  reader.skip(1); // level
  const rules = RULES[reader.u8()] ?? { unfair: "other-rules" };
  const claimsWin = version.readResult(reader);
  const questionMarks = reader.u8() !== 0;
  const layout = readLayout(reader, 1);
  reader.part = "player";
  const player = playerName(reader.take(reader.u8()));

  const recording = new EventPlayer(layout, { squareSize: SQUARE_SIZE, questionMarks });
  playSamples(shuffledSamples(reader, version), recording);
  // A file that is cut in its checksum still holds the whole game, if that came to an end.
  if (!recording.isOver && reader.rest().length < TRAILER_BYTES) throw cutShort("checksum");
  return { replay: recording.finish({ claimsWin }), player, startedAt, ...rules };
}

function readDate(reader: ByteReader): number | undefined {
  const month = reader.u8();
  // Version 2007 sometimes writes day 0. The first of the month is then the best that is known.
  const day = Math.max(reader.u8(), 1);
  const year = reader.u16();
  const [hour, minute, second] = reader.take(3);
  const twoDigits = (value: number) => String(value).padStart(2, "0");
  const time = [hour, minute, second].map(twoDigits).join(":");
  return timeOfStamp(`${year}-${twoDigits(month)}-${twoDigits(day)}T${time}`);
}

/** `firstLine` is the number that the file gives to the first row and column. */
function readLayout(reader: ByteReader, firstLine: 0 | 1): Layout {
  reader.part = "board";
  const size = checkedSize(reader.u8(), reader.u8());
  const mines = reader.u16();
  reader.part = "list of mines";
  return layoutOfList(size, mines, () => {
    const [column, row] = reader.take(2);
    return [row + 1 - firstLine, column + 1 - firstLine];
  });
}

function* shuffledSamples(reader: ByteReader, version: Version): Generator<MouseSample> {
  reader.part = "events";
  const places = bitPlaces(reader.u16(), version.sampleBytes);
  for (let left = reader.u24(); left > 0; left--) {
    const sample = reader.take(version.sampleBytes);
    const field: BitField = (first, count) => {
      let value = 0;
      for (let bit = 0; bit < count; bit++) {
        const place = places[first + bit];
        value |= ((sample[place >> 3] >> (place & 7)) & 1) << bit;
      }
      return value;
    };
    const buttons = { right: field(0, 1) === 1, middle: field(1, 1) === 1, left: field(2, 1) === 1 };
    yield { ...buttons, ...version.placeAndTime(field) };
  }
}

/**
 * Where each bit of a sample is stored. The program makes a decimal digit for each place from the file's key,
 * and sorts the places by their digits. The formulas are its own, and have no further meaning.
 */
function bitPlaces(key: number, sampleBytes: number): number[] {
  const { sqrt, sin, cos } = Math;
  const a = sqrt(key);
  const b = sqrt(key + 1000);
  const c = sqrt(a + 1000);
  const d = sqrt(b + 1000);
  const digits = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    .map((value) => String(Math.round(Math.abs(value) * 1e8)).padStart(8, "0"))
    .join("");
  const places = Array.from({ length: sampleBytes * 8 }, (_, place) => place);
  return places.sort((one, other) => Number(digits[one]) - Number(digits[other]));
}

/** Version 0.96 and earlier. The time and the name lie in a tail, which is found from the end of the file. */
function readOldVersion(bytes: Uint8Array): RecordedGame {
  const reader = new ByteReader(bytes, "board");
  const layout = readLayout(reader, 0);
  reader.part = "events";
  const questionMarks = reader.u8() !== 0;
  reader.skip(1);

  const { tailBytes, hasName } = oldTail(bytes);
  const samples = reader.take(Math.max(reader.rest().length - tailBytes, OLD_SAMPLE_BYTES));
  const timeMs = reader.u16() * 1000 + reader.u8() * 10;
  const player = hasName ? playerName(reader.take(OLD_NAME_BYTES)) : undefined;
  const recording = new EventPlayer(layout, { squareSize: SQUARE_SIZE, questionMarks });
  playSamples(plainSamples(samples, timeMs), recording);
  // This kind has no signature and no count, so only the end of a game shows that the file is whole.
  if (!recording.isOver) throw cutShort("events");
  return { replay: recording.finish(), player };
}

/** Versions 0.8 to 0.96 end with a checksum between zeros, and earlier ones with ten digits. */
function oldTail(bytes: Uint8Array): { tailBytes: number; hasName: boolean } {
  const fromEnd = (count: number) => String.fromCharCode(bytes.at(-count) ?? 0);
  if (!/\d/.test(fromEnd(22) + fromEnd(1))) return { tailBytes: 125, hasName: true };
  const hasName = fromEnd(13) + fromEnd(12) + fromEnd(11) === "   ";
  return { tailBytes: hasName ? 113 : 13, hasName };
}

/** Stray bytes may follow the samples, so the first whose time makes no sense ends them. */
function* plainSamples(bytes: Uint8Array, gameMs: number): Generator<MouseSample> {
  const reader = new ByteReader(bytes, "events");
  let last: MouseSample | undefined;
  while (reader.rest().length >= OLD_SAMPLE_BYTES) {
    const timeMs = reader.u8() * 1000 + reader.u8() * 10;
    if (timeMs < (last?.timeMs ?? 0) || timeMs > gameMs) break;
    const held = reader.u8();
    const buttons = { left: (held & 1) !== 0, middle: (held & 2) !== 0, right: (held & 4) !== 0 };
    last = { timeMs, ...buttons, x: reader.u16(), y: reader.u16() };
    reader.skip(1);
    yield last;
  }
  // The release that ends the game is not recorded.
  if (last) yield { ...last, ...NO_BUTTONS };
}

/** Plays what changed from each sample to the next: the place, then the presses, then the releases. */
function playSamples(samples: Iterable<MouseSample>, recording: EventPlayer): void {
  let before: MouseSample | undefined;
  for (const sample of samples) {
    const { timeMs, x, y } = sample;
    if (before && (before.x !== x || before.y !== y)) recording.play("move", timeMs, x, y);
    const wasHeld = before ?? NO_BUTTONS;
    for (const button of BUTTONS) {
      if (sample[button] && !wasHeld[button]) recording.play(`${button}-down`, timeMs, x, y);
    }
    for (const button of BUTTONS) {
      if (!sample[button] && wasHeld[button]) recording.play(`${button}-up`, timeMs, x, y);
    }
    before = sample;
  }
}
