// Small writers of other programs' replays. A recording is `{rows, events, player, …}`, and an event is
// `[kind, timeMs, x, y]` in pixels.
export const STARTED_AT = new Date(2024, 1, 29, 13, 5, 9, 0).getTime();

const u16 = (value) => [(value >> 8) & 255, value & 255];
const u24 = (value) => [(value >> 16) & 255, ...u16(value)];
const u32 = (value) => [...u16(Math.floor(value / 65536)), ...u16(value % 65536)];
const u64 = (value) => [...u32(Math.floor(value / 2 ** 32)), ...u32(value % 2 ** 32)];
const text = (value) => [...Buffer.from(value)];
const zText = (value) => [...text(value), 0];
const counted = (value) => [text(value).length, ...text(value)];
const file = (...parts) => Uint8Array.from(parts.flat(Number.POSITIVE_INFINITY));
const minesOf = (rows) =>
  rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "*" ? [[x, y]] : [])));

const CODES = {
  mv: 1,
  lc: 2,
  lr: 3,
  rc: 4,
  rr: 5,
  mc: 6,
  mr: 7,
  pf: 8,
  cc: 9,
  left: 10,
  right: 11,
  middle: 12,
};
const AVF_CODES = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 17, mc: 33, mr: 65, sc: 11 };

/** Events from lines such as "lc 0 1,2": kind, milliseconds, then row and column from 1. */
export function eventsOf(script, squareSize = 16) {
  return script
    .split(/\s*[;\n]\s*/)
    .filter(Boolean)
    .map((line) => {
      const [kind, timeMs, row, column] = line.split(/[ ,]/);
      return [kind, Number(timeMs), (column - 0.5) * squareSize, (row - 0.5) * squareSize];
    });
}

export function writeAvf({ rows, events, player = "", marks, level = 6, hasRealTime = true }) {
  const [width, height, mines] = [rows[0].length, rows.length, minesOf(rows)];
  const size = level === 6 ? `W${width}H${height}M${mines.length}|` : "";
  const summary = `[${level - 3}|${size}29.2.2024.13:05:09:7000|29.13:05:11:250|B3T9,99]`;
  const record = ([kind, timeMs, x, y]) => {
    const [[xHigh, xLow], [yHigh, yLow], [high, low]] = [u16(x), u16(y), u16(Math.floor(timeMs / 1000) + 1)];
    return [AVF_CODES[kind] ?? kind, xHigh, low, xLow, (timeMs % 1000) / 10, yHigh, high, yLow];
  };
  return file(
    [52, 9, 9, 9, 9, level],
    level === 6 ? [width - 1, height - 1, u16(mines.length)] : [],
    mines.map(([x, y]) => [y + 1, x + 1]),
    [text("7[9["), marks ? 17 : 127, counted(summary), 7, 7, 7, 7, 7],
    events.map(record),
    [Array(8).fill(0), text("1234\rcs=0123\r5678\r0123456\r")],
    [
      text(hasRealTime ? "RealTime: 2.25\rSkin: 3.1\r" : ""),
      text(player),
      text("\rMinesweeper Arbiter 0.52"),
    ],
  );
}

export function writeEvf(version, recording) {
  const { rows, events, player = "", squareSize = 16, mode = 0, summary = 0, extra = [], ending } = recording;
  const cells = rows.join("").replaceAll("*", "1").replaceAll(".", "0");
  const bitmap = cells.match(/.{1,8}/g).map((bits) => Number.parseInt(bits.padEnd(8, "0"), 2));
  const header = [version, summary, version >= 3 ? [0] : [], rows.length, rows[0].length];
  header.push(u16(minesOf(rows).length), squareSize, u16(mode), u16(3), (version === 4 ? u32 : u24)(1500));
  if (version < 4) {
    const texts = ["Test", player, "cup", "tag", `${STARTED_AT}000`, "0", "Secretland"];
    return file(
      [header, [...texts, ...(version >= 2 ? ["secret-device"] : [])].map(zText), bitmap],
      events.map(([kind, timeMs, x, y]) => [CODES[kind] ?? kind, u24(timeMs), u16(x), u16(y)]),
      ending ?? [0, Array(32).fill(7)],
    );
  }
  const differences = events.map(([kind, timeMs, x, y], index) => {
    const [, lastMs, lastX, lastY] = events[index - 1] ?? [0, 0, 0, 0];
    const wait = timeMs - lastMs;
    const pause = wait > 255 ? [255, u16(wait - 200)] : [];
    return [pause, CODES[kind] ?? kind, wait > 255 ? 200 : wait, u16(x - lastX), u16(y - lastY)];
  });
  return file(
    [header, text("PL"), u64(STARTED_AT * 1000), u64(0), zText("Test")],
    summary & 8 ? [zText("Converter"), zText("utf-8")] : [],
    [
      zText(player),
      zText("cup"),
      zText("tag"),
      u16(13),
      text("secret-device"),
      bitmap,
      u16(1),
      zText("pluck"),
    ],
    [differences.slice(0, 2), extra, differences.slice(2), 0, u16(2), 7, 7],
  );
}

export function writeRmv(version, recording) {
  const {
    rows,
    events,
    player = "",
    squareSize = 16,
    mode = 0,
    marks,
    preFlags = [],
    ending = 17,
  } = recording;
  const [left, top] = version === 1 ? [12, 56] : [0, 0];
  const record = ([kind, timeMs, x, y]) => [CODES[kind] ?? kind, u24(timeMs), 0, u16(x + left), u16(y + top)];
  const chatter = [0, u32(5), 9, 0, 0, 27, 0, 0, version === 2 ? [28, 1, 0xf1] : []];
  const sections = [
    ...(version === 1 ? [text("\nNICK:secret-key#\n")] : []),
    text("Test"),
    [u16(2), counted(player), counted("secret-key")],
    [u32(STARTED_AT / 1000), rows[0].length, rows.length, u16(minesOf(rows).length), minesOf(rows)],
    preFlags.length > 0 ? [u16(preFlags.length), preFlags] : [],
    [marks ? 1 : 0, 0, mode, 3, version === 2 ? [3, 0, squareSize] : []],
    ...(version === 2 ? [[u16(1), counted("a"), counted("b")]] : []),
  ].map((section) => [...file(section)]);
  // The first press is never recorded.
  const recorded = events.slice(events[0]?.[0] === "lc" ? 1 : 0);
  const played = [
    ...file(
      recorded.map((event) => [record(event), chatter]),
      ending,
      u24(0),
      0,
      0,
      u24(0),
    ),
  ];
  return file(
    [text("*rmv"), u16(version), version === 2 ? [1, 5] : [], u32(0)],
    [sections.map((section) => u16(section.length)), u32(played.length), u16(18)],
    [sections, played, Array(18).fill(7)],
  );
}

export function writeRawvf({ rows, events, player = "", squareSize = 16, marks, header = [] }) {
  const lines = [
    ...[`Player: ${player}`, "Timestamp: 2024-02-29T13:05:09", `SquareSize: ${squareSize}`, ...header],
    ...[`Width: ${rows[0].length}`, `Height: ${rows.length}`, `Marks: ${marks ? "On" : "Off"}`, "Board:"],
    ...rows.map((row) => row.replaceAll(".", "0")),
    "Events:",
    ...events.map(([kind, timeMs, x, y]) => `${(timeMs / 1000).toFixed(3)} ${kind} (${x} ${y})`),
  ];
  return file(text(`${lines.join("\n")}\n`));
}

/** Every version of every format: its title, its extension and its writer. */
export const WRITERS = [
  ["AVF", "avf", writeAvf],
  ...[0, 1, 2, 3, 4].map((version) => [`EVF ${version}`, "evf", (recording) => writeEvf(version, recording)]),
  ...[1, 2].map((version) => [`RMV ${version}`, "rmv", (recording) => writeRmv(version, recording)]),
  ["RAWVF", "rawvf", writeRawvf],
];

/** Won in 1.5 s by a click of each kind and a wasted one, with a click after the end. */
export const WIN = {
  rows: [".*..", "....", "...."],
  player: "Żaneta",
  events: eventsOf(`lc 0 3,2; lr 300 3,1; mv 400 2,2; rc 1000 1,2; rr 1050 1,2; rc 1100 9,9; rr 1200 9,9
    mc 1700 2,2; mr 1800 2,2; lc 1900 1,2; lr 2000 1,2`),
};

export const WIN_MOVES = [
  { action: "open", cell: 8, timeMs: 0 },
  { action: "flag", cell: 1, timeMs: 700 },
  { action: "flag", cell: -1, timeMs: 900 },
  { action: "chord", cell: 5, timeMs: 1500 },
];
