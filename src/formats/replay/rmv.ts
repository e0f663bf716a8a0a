// Viennasweeper's replays, versions 1 and 2.

import type { FilePart } from "../../i18n/en/errors/replay.js";
import { readMineList } from "../board/mine-list.js";
import { ByteReader, damaged, findText, replayError } from "../bytes.js";
import { playerName, rulesOfNumber, timeOfCount } from "./details.js";
import { EventPlayer, MOUSE_CODES, type RecordedGame, SQUARE_SIZE } from "./event-player.js";

const SIGNATURE = "*rmv";
const CLOCK_CHANGE = 0;
const LOST = 15;
const WON = 16;
const ABANDONED = 17;
const SHORT_MOVE = 28;
/** Version 1 measures from the corner of the window. */
const BOARD_IN_WINDOW = { x: 12, y: 56 };

export function isRmv(bytes: Uint8Array): boolean {
  return findText(bytes.subarray(0, SIGNATURE.length), SIGNATURE) === 0;
}

export function readRmv(bytes: Uint8Array): RecordedGame {
  const reader = new ByteReader(bytes, "header");
  if (!isRmv(reader.take(SIGNATURE.length))) throw damaged((say) => say.noSignature(SIGNATURE));
  const version = reader.u16();
  if (version !== 1 && version !== 2) {
    throw replayError("unsupported", (say) => say.unknownVersion(version, 1, 2));
  }
  const { player, board, preFlags, properties, events } = cutIntoSections(reader, version);

  const [marks, _noFlags, mode = 0, _level, _bbbvLow, _bbbvHigh, size] = properties.rest();
  const rules = rulesOfNumber(mode);
  const startedAt = timeOfCount(board.u32());
  const squareSize = version === 1 ? SQUARE_SIZE : size;
  const recording = new EventPlayer(readMineList(board), { squareSize, questionMarks: marks > 0 });
  for (let left = countOf(preFlags); left > 0; left--) {
    recording.play("pre-flag", 0, preFlags.u8() * squareSize, preFlags.u8() * squareSize);
  }
  const ending = playEvents(events, recording, version);
  return {
    replay: recording.finish({ claimsWin: ending === WON }),
    player: countOf(player) > 0 ? playerName(player.take(player.u8())) : undefined,
    startedAt,
    ...rules,
  };
}

function cutIntoSections(reader: ByteReader, version: number) {
  // The size of the whole file is among these, and version 2 gets it wrong.
  reader.skip(version === 1 ? 4 : 6);
  const result = version === 1 ? reader.u16() : 0;
  const [program, player, board, preFlags, properties] = Array.from({ length: 5 }, () => reader.u16());
  const extensions = version === 2 ? reader.u16() : 0;
  const events = reader.u32();
  const checksum = reader.u16();

  const section = (part: FilePart, length: number) => {
    reader.part = part;
    return new ByteReader(reader.take(length), part);
  };
  return {
    texts: section("header", result + program),
    player: section("player", player),
    board: section("board", board),
    preFlags: section("flags", preFlags),
    properties: section("properties", properties),
    extensions: section("extensions", extensions),
    events: section("events", events),
    checksum: section("checksum", checksum),
  };
}

/** How many entries a list has. An empty one may lack its count too. */
function countOf(list: ByteReader): number {
  return list.rest().length > 0 ? list.u16() : 0;
}

/** Returns the code of the event that ends the game. */
function playEvents(reader: ByteReader, recording: EventPlayer, version: number): number {
  let hasClicked = false;
  let [timeMs, x, y] = [0, 0, 0];
  for (;;) {
    const code = reader.u8();
    const event = MOUSE_CODES[code];
    if (event) {
      timeMs = reader.u24();
      reader.skip(1); // held buttons
      x = version === 1 ? reader.u16() - BOARD_IN_WINDOW.x : reader.i16();
      y = version === 1 ? reader.u16() - BOARD_IN_WINDOW.y : reader.i16();
      // The recording starts only with the first release.
      if (event === "left-up" && !hasClicked) recording.play("left-down", timeMs, x, y);
      hasClicked ||= event !== "move";
      recording.play(event, timeMs, x, y);
    } else if (code === SHORT_MOVE && version === 2) {
      timeMs += reader.u8();
      // Four signed bits for each of x and y.
      const steps = reader.u8();
      x += (steps << 24) >> 28;
      y += (steps << 28) >> 28;
      recording.play("move", timeMs, x, y);
    } else if (code === LOST || code === WON || code === ABANDONED) return code;
    else if (code === CLOCK_CHANGE) reader.skip(4);
    else if (isCellChange(code)) reader.skip(2);
    else throw damaged((say) => say.unknownCode(code));
  }
}

/** These only report what a click did. */
function isCellChange(code: number): boolean {
  return code >= 9 && code <= 27;
}
