// Minesweeper Arbiter's replays. Filler of varying length lies between the parts, so they are searched for.
import { decodeText } from "../../base/text.js";
import type { Layout } from "../../board/layout.js";
import { type BoardSpec, LEVELS } from "../../board/levels.js";
import { layoutOfList } from "../board/mine-list.js";
import { ByteReader, cutShort, damaged, findText, replayError } from "../bytes.js";
import { playerName, timeOfStamp } from "./details.js";
import { EventPlayer, type RecordedEvent, type RecordedGame, SQUARE_SIZE } from "./event-player.js";

const PROGRAM = "Minesweeper Arbiter";
const LEVEL_OFFSET = 5;
const BEGINNER = 3;
const CUSTOM = 6;
const QUESTION_MARKS_ON = 17;
const LONGEST_SUMMARY = 255;
const CHECKSUM_LENGTH = 17;
const CARRIAGE_RETURN = 13;
/** The lines at the end, which name the player and the program, fit in this many bytes. */
const ENDING_LENGTH = 1024;

const EVENTS: Readonly<Partial<Record<number, RecordedEvent>>> = {
  1: "move",
  3: "left-down",
  5: "left-up",
  9: "right-down",
  11: "shift-left-down",
  17: "right-up",
  21: "left-up",
  33: "middle-down",
  65: "middle-up",
  145: "right-up",
  193: "middle-up",
};

/** By the program's name at the end or, as that may be cut off, by the summary near the start. */
export function isAvf(bytes: Uint8Array): boolean {
  if (!(bytes[LEVEL_OFFSET] >= BEGINNER && bytes[LEVEL_OFFSET] <= CUSTOM)) return false;
  if (findText(bytes.subarray(-ENDING_LENGTH), PROGRAM) >= 0) return true;
  return findText(bytes.subarray(0, 1024), `[${bytes[LEVEL_OFFSET] - BEGINNER}|`) >= 0;
}

export function readAvf(bytes: Uint8Array): RecordedGame {
  const reader = new ByteReader(bytes, "header");
  if (reader.u8() === 0) throw replayError("unsupported", (say) => say.freeSweeper);
  reader.skip(LEVEL_OFFSET - 1);
  const layout = readLayout(reader);
  const { questionMarks, startedAt } = readSummary(reader);
  const recording = new EventPlayer(layout, { squareSize: SQUARE_SIZE, questionMarks });
  playEvents(reader, recording);
  return { replay: recording.finish(), player: readPlayer(reader), startedAt };
}

function readLayout(reader: ByteReader): Layout {
  const level = reader.u8();
  const spec: BoardSpec | undefined =
    level === CUSTOM
      ? { width: reader.u8() + 1, height: reader.u8() + 1, mines: reader.u16() }
      : [LEVELS.easy, LEVELS.normal, LEVELS.hard][level - BEGINNER];
  if (!spec) throw damaged((say) => say.noSuchLevel(level));
  reader.part = "list of mines";
  return layoutOfList(spec, spec.mines, () => [reader.u8(), reader.u8()]);
}

/** Reads `[0|17.4.2018.19:45:57:5503|…]`. The time that it claims can be wrong, so that is left. */
function readSummary(reader: ByteReader): { questionMarks: boolean; startedAt?: number } {
  const rest = reader.rest();
  const [open, bar, zero] = [..."[|0"].map((sign) => sign.charCodeAt(0));
  const start = rest.findIndex(
    (byte, at) => byte === open && rest[at + 1] >= zero && rest[at + 1] <= zero + 3 && rest[at + 2] === bar,
  );
  const length = start < 0 ? 0 : findText(rest.subarray(start, start + LONGEST_SUMMARY), "]") + 1;
  if (length === 0) throw cutShort("header");
  reader.skip(start);
  const fields = decodeText(reader.take(length)).split("|");
  const stamp = fields[fields[1]?.startsWith("W") ? 2 : 1];
  return { questionMarks: rest[start - 2] === QUESTION_MARKS_ON, startedAt: timeOfStamp(stamp) };
}

function playEvents(reader: ByteReader, recording: EventPlayer): void {
  reader.part = "events";
  // The first event is in second 1, and its x is under 512.
  const rest = reader.rest();
  const start = rest.findIndex((_, at) => rest[at + 1] <= 1 && rest[at + 2] === 1);
  if (start < 0) throw cutShort(reader.part);
  reader.skip(start);
  for (;;) {
    const record = reader.take(8);
    const seconds = record[6] * 256 + record[2];
    if (seconds === 0) return;
    const event = EVENTS[record[0]];
    if (!event) throw damaged((say) => say.unknownCode(record[0]));
    const timeMs = (seconds - 1) * 1000 + record[4] * 10;
    recording.play(event, timeMs, record[1] * 256 + record[3], record[5] * 256 + record[7]);
  }
}

/** The last line but one. The checksum before the lines is skipped by count, as it can hold any byte. */
function readPlayer(reader: ByteReader): string | undefined {
  reader.part = "closing lines";
  const mark = "\rcs=";
  const checksum = findText(reader.rest(), mark);
  if (checksum < 0) throw cutShort(reader.part);
  reader.skip(checksum + mark.length + CHECKSUM_LENGTH);
  const lines = reader.rest().subarray(-ENDING_LENGTH);
  const program = findText(lines, PROGRAM);
  if (program < 0) throw cutShort(reader.part);
  const beforeProgram = lines.subarray(0, lines.lastIndexOf(CARRIAGE_RETURN, program));
  return playerName(beforeProgram.subarray(beforeProgram.lastIndexOf(CARRIAGE_RETURN) + 1));
}
