import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { messageOf, SaperError } from "../../src/base/error.js";
import { layoutRows } from "../../src/board/layout.js";
import { fill } from "../../src/fill/fill.js";
import { discordMessages } from "../../src/formats/board/discord.js";
import { writeBoard } from "../../src/formats/board/write.js";
import { parsePosition, positionRows } from "../../src/formats/position/position.js";
import { positionOrQuestion } from "../../src/formats/position/question.js";
import { readBoardText, readGameOrBoard } from "../../src/formats/read.js";
import { Game } from "../../src/library/game.js";
import { generate } from "../../src/library/generate.js";

const lines = (text) => `${text.replaceAll("/", "\n")}\n`;
const boardOf = (text) => readGameOrBoard(Buffer.from(text)).board;

describe("a layout", () => {
  it.each([
    ["2 3/#../..#", "#21/12#"],
    ["2 3/###/###", "###/###"],
    ["x../..x", "x21/12x"],
    ["X . ./. . X", "X21/12X"],
    ["#--/--#", "#21/12#"],
    ["*__/__*", "*21/12*"],
    ["*oo/oo*", "*21/12*"],
    ["MEE/EEM", "M21/12M"],
    ["💣⬜⬜/⬜️⬜💣", "💣21/12💣"],
    ["+---+/|*..|/|..*|/+---+", "*21/12*"],
    ["+---+/|*--|/|--*|/+---+", "*21/12*"],
    ["┌───────┐/│ * . . │/│ . . * │/└───────┘", "*21/12*"],
    ["┌─┬─┬─┐/│*│ │ │/├─┼─┼─┤/│ │ │*│/└─┴─┴─┘", "*21/12*"],
    ["| * | . | . |/|---|---|---|/| . | . | * |", "*21/12*"],
    ["| | | |/|-|-|-|/| \\* | . | . |/| . | . | \\* |", "*21/12*"],
    ["| | A | B | C |/|--|:-:|:-:|:-:|/| 1 | * | . | . |/| 2 | . | . | * |", "*21/12*"],
    ["  1 2 3/1 * . ./2 . . *", "*21/12*"],
    ["  0 1 2/0 # . ./1 . . #", "#21/12#"],
    ['["*..", "..*"]', "*21/12*"],
    ['[["M","E","E"],["E","E","M"]]', "M21/12M"],
    ["grid = [/  ['#', '-', '-'],/  ['-', '-', '#'],/]", "#21/12#"],
    ["> *../> ..*", "*21/12*"],
    ["Ann wrote:/> > 2 3/> > # . ./> > . . #", "#21/12#"],
    ['{/  "mines": 2,/  "rows": [/    "*..",/    "..*"/  ]/}', "*21/12*"],
    [",A,B,C,/1,*,.,.,/2,.,.,*,", "*21/12*"],
    ["[*][ ][ ]/[ ][ ][*]", "*21/12*"],
  ])("written %s is read by fill and as a board", (text, answer) => {
    expect(fill(lines(text))).toBe(lines(answer));
    const rows = answer.replace(/[^\d/]/gu, "*").replace(/\d/g, ".");
    expect(layoutRows(boardOf(lines(text)).layout).join("/")).toBe(rows);
  });

  it.each([
    ["XMX/XXX/MXX", { mine: "M", empty: "X" }, "1M1/221/M10"],
    ["XMX/XXX/MXX", { mine: "M" }, "1M1/221/M10"],
    ["XOO/OOX", { empty: "O" }, "X21/12X"],
    ["2 3/1 0 0/0 0 1", { mine: "1", empty: "0" }, "121/121"],
    ["#**/**#", { mine: "#", empty: "*" }, "#21/12#"],
    ["雷口口/口口雷", { mine: "雷", empty: "口" }, "雷21/12雷"],
  ])("written %s needs %j", (text, options, answer) => {
    expect(() => fill(lines(text))).toThrow(text.includes("雷") ? /^line 2/ : /--mine and --empty/);
    expect(fill(lines(text), options)).toBe(lines(answer));
  });

  it("is filled from each line of generate's JSON", () => {
    const json = lines('{"mines":2,"start":[1,2],"rows":["*..","..*"]}/{"rows": ["*."], "bbbv": 1}');
    expect(fill(json)).toBe(lines("*21/12*//*1"));
    expect(() => fill('{"rows":["*..",".*"]}')).toThrow(/line 1/);
  });

  it("in a frame with spaces needs --spaces", () => {
    const framed = lines("+-----+/| * * |/+-----+");
    expect(() => fill(framed)).toThrow(/--spaces/);
    expect(fill(framed, { spaces: true })).toBe("1*2*1\n");
  });

  it("has the same counts in any characters, however long it is", () => {
    const plain = "3 4\n*...\n....\n.**.\n".repeat(56_000);
    expect(fill(plain.replaceAll("*", "#")) === fill(plain).replaceAll("*", "#")).toBe(true);
  });

  it("is read from the JSON of generate, with its start", () => {
    const dealt = generate({ level: "expert", seed: "json" });
    expect(dealt.width).toBe(30);
    for (const json of [dealt, { code: dealt.code }, { rows: dealt.rows, start: dealt.start }]) {
      expect(boardOf(JSON.stringify(json, null, 2))).toEqual(readBoardText(dealt.code));
    }
    expect(boardOf(`\`\`\`json\n${JSON.stringify(dealt)}\n\`\`\`\n`)).toEqual(readBoardText(dealt.code));
    expect(() => boardOf(JSON.stringify({ ...dealt, mines: 3 }))).toThrow(/"mines" does not agree/);
    expect(boardOf(JSON.stringify({ ...dealt, width: `${dealt.width}` }))).toEqual(
      boardOf(JSON.stringify(dealt)),
    );
    expect(() => boardOf(JSON.stringify([dealt], null, 2))).toThrow(/not one object/);
    expect(() => boardOf('{"rows": ["#1"]}')).toThrow(/this is a position/);
  });

  it("in JSON names what is wrong with its start or rows, however deep they are nested", () => {
    const deep = "[".repeat(50_000) + "]".repeat(50_000);
    const startingAt = (start) => boardOf(`{"rows": ["*.."], "start": ${start}}`);
    expect(startingAt("[1, 3]").start).toBe(2);
    expect(() => startingAt("[2, 3]")).toThrow("[2,3] is off the board");
    for (const start of ['["1", "3"]', "[1, 3, 1]", deep])
      expect(() => startingAt(start)).toThrow('"start" must be [row, column]');
    expect(() => boardOf(`{"rows": ${deep}}`)).toThrow(/not one object/);
  });

  it("is 8x30 in a PTT link with b=830", () => {
    expect(readBoardText(`?b=830&m=${"0".repeat(48)}`).layout).toMatchObject({ width: 8, height: 30 });
  });

  it("is split into messages that Discord takes, which read back", () => {
    const board = readBoardText(generate({ level: "hard", seed: "discord" }).code);
    for (const message of discordMessages(board)) {
      expect(message.length).toBeLessThanOrEqual(2000);
      expect(message.match(/:\w+:/g).length + (message.split("||").length - 1) / 2).toBeLessThan(200);
    }
    expect(boardOf(writeBoard(board, "discord")).layout).toEqual(board.layout);
    expect(discordMessages(readBoardText(generate().code))).toHaveLength(1);
  });
});

describe("a position", () => {
  const read = (text, alphabet) => positionRows(parsePosition(lines(text), alphabet)).join("/");

  it.each([
    "? F ? ?/1 2 2 1/. . . .",
    "-F--/1221/0000",
    "#X##/1221/....",
    "xFxx/1221/____",
    "# F # #/1 2 2 1/- - - -",
    "+----+/|#F##|/|1221|/|____|/+----+",
    "+----+/|#F##|/|1221|/|    |/+----+",
    "╔═════════╗/║ # F # # ║/║ 1 2 2 1 ║/║         ║/╚═════════╝",
    "    1 2 3 4/  +---------+/1 | # F # # |/2 | 1 2 2 1 |/3 | . . . . |/  +---------+",
    "   A B C D/1| # F # #/2| 1 2 2 1/3| 0 0 0 0",
    "  a b c d/1 # F # #/2 1 2 2 1/3 0 0 0 0",
    "  0 1 2 3/0 # F # #/1 1 2 2 1/2 0 0 0 0",
    "  1 2 3 4/A # F # #/B 1 2 2 1/C 0 0 0 0",
    "| # | F | # | # |/|---|---|---|---|/| 1 | 2 | 2 | 1 |/|   |   |   |   |",
    "|   |   |   |   |/|---|---|---|---|/| # | F | # | # |/| 1 | 2 | 2 | 1 |/| 0 | 0 | 0 | 0 |",
    "|   | 1 | 2 | 3 | 4 |/|---|---|---|---|---|/| **1** | # | F | # | # |/| **2** | 1 | 2 | 2 | 1 |/| **3** | | | | |",
    "    1   2   3   4/  ┌───┬───┬───┬───┐/1 │ ■ │ ⚑ │ ■ │ ■ │/  ├───┼───┼───┼───┤/2 │ 1 │ 2 │ 2 │ 1 │/  ├───┼───┼───┼───┤/3 │   │   │   │   │/  └───┴───┴───┴───┘",
    "⬜🚩⬜⬜/1️⃣2️⃣2️⃣1️⃣/0️⃣0️⃣0️⃣0️⃣",
    "🟦🚩🟦🟦/1️⃣2️⃣2️⃣1️⃣/⬜⬜⬜⬜",
    "||:bomb:||:triangular_flag_on_post:||:one:||||:bomb:||/:one::two::two::one:/:zero::zero::zero::zero:",
    "[#][F][#][#]/[1][2][2][1]/[ ][ ][ ][ ]",
    '[["?","F","?","?"],[1,2,2,1],[0,0,0,0]]',
    "\x1b[1m#\x1b[0mF##/1221/0000",
    "3 4/#F##/1221/0000",
    "-=-=-/#F##/1221/0000/=-=-=",
    "     1    2    3    4/1   0%    F 100%   0%/2    1    2    2    1/3    _    _    _    _",
  ])("may be written %j", (text) => {
    expect(read(text)).toBe("#F##/1221/____");
  });

  it.each([
    ["---/0 0 0/---", "___"],
    ["---/111/1f1", "111/1F1"],
    ["  1 2 3/1 # # #/2 1 2 1/=======", "###/121"],
    ["---/121/000", "###/121/___"],
  ])("written %j has a line that is only a rule, unless the numbers need it", (text, rows) => {
    expect(read(text)).toBe(rows);
  });

  it.each([
    ["A B C/1 2 1/? ? ?", { covered: "ABC" }, "###/121/###"],
    ["ABC/121", { covered: "AC", flag: "B" }, "#F#/121"],
    ["a 1 ?/b 2 ?/c 1 ?", { covered: "abc" }, "#1#/#2#/#1#"],
    ["|ABC|/|121|", { covered: "ABC" }, "###/121"],
    ["> > >/1 2 1", { covered: ">" }, "###/121"],
    ["  A B C/1 B B B/2 1 2 1", { covered: "B" }, "###/121"],
  ])("written %j has cells, not labels or words, in the characters of %j", (text, alphabet, rows) => {
    expect(read(text, alphabet)).toBe(rows);
  });

  it.each([
    ["1,1,,/#,2,,/#,2,,/1,1,,", "11__/#2__/#2__/11__"],
    [",,,1/,,2,1/,,1,0", "###1/##21/##1_"],
    [",1,2/,1,#/,1,#", "_12/_1#/_1#"],
    ["2,,/1,1,/0,1,", "2##/11#/_1#"],
    [",,/1,2,1/#,#,#", "___/121/###"],
    [",1,2,3/1,#,1,/2,#,1,", "#1_/#1_"],
    ["My board,,/,,/#,1,/#,1,", "#1_/#1_"],
    ["3/#,1,/#,1,", "#1_/#1_"],
    [",,,/,#,1,0/,#,1,0/,,,", "#1_/#1_"],
  ])("delimited as %j has a cell for every field that can be one", (text, rows) => {
    for (const delimiter of [",", ";", "\t"]) expect(read(text.replaceAll(",", delimiter))).toBe(rows);
  });

  it.each([
    ["..10/.!10/.210", "##1_/#F1_/#21_"],
    ["x x x/1 2 1", "###/121"],
    ["x M x/1 2 1", "#F#/121"],
    ["# F X/1 2 1", "#FF/121"],
    ["> # # #/> 1 2 1", "###/121"],
    ["Is this safe?/>   1 2 3/> 1 # # #/> 2 1 2 1/Thanks", "###/121"],
    ['> {"rows": ["###", "121"]}', "###/121"],
  ])("written %j needs no question", (text, rows) => {
    expect(read(text)).toBe(rows);
  });

  it.each([
    [". . ./1 2 1", "."],
    ["#1  1#/#1  1#", " "],
    ["# 1/# 1 1/# # 1 1", " "],
    ["EEE/121", "E"],
  ])("written %j makes a front end ask about %j", (text, sign) => {
    expect(positionOrQuestion(lines(text), {})).toEqual({ sign });
    expect(positionOrQuestion(lines(text), { covered: sign })).toHaveProperty("position");
  });

  it.each([
    ["###/12/###", /line 2 has a width of 2, but line 1 has 3/],
    ["# # #/1 2 1/# #", /line 3 has a width of 2, but line 1 has 3/],
    ["###/1211/###", /line 2 has a width of 4, but line 1 has 3/],
  ])("written %j has one uneven row, which is named and not asked about", (text, message) => {
    expect(() => positionOrQuestion(lines(text), {})).toThrow(message);
  });

  it("reads numbers that were exported with decimals, but no fractions", () => {
    expect(read("#,#,#/1.0,2.0,1.00")).toBe("###/121");
    expect(() => read("#,#,#/1.0,2.5,1.0")).toThrow("line 2");
  });

  it("keeps a spreadsheet's row of blanks", () => {
    expect(read("#,#/1,1/,/1,1/#,#")).toBe("##/11/__/11/##");
  });

  it.each([
    ["2/# # #/1 2 1", 2],
    ["2/###/121", 2],
    ["2 3 2/###/121/", undefined],
    ["10/# # # # # #/# # # # # #", 10],
    ["Mines: 2/# # #/1 2 1", 2],
    ["2 mines/###/121", 2],
    ["3x2, 2 mines/###/121", 2],
    ["Mines,2,/#,#,#/1,2,1", 2],
    ["###/121/miny = 2", 2],
    ["地雷：2/###/121", 2],
    ["Mines left: 2/###/121", undefined],
    ["Are there 2 mines/###/121", undefined],
    ["121/###", undefined],
    ["1/1 #/2 #", undefined],
  ])("written %j has the total %s", (text, mines) => {
    expect(parsePosition(lines(text)).position.mines).toBe(mines);
  });

  it.each([
    [". . ./1 2 1", /--covered "\." or --empty "\."/, { covered: "." }, "###/121"],
    ["| | | |/|1|2|1|", /a blank could be.*--covered " " or --empty " "/, { covered: " " }, "###/121"],
    [",,/1,2,1/,1,", /a blank could be/, { covered: " " }, "###/121/#1#"],
    ["#1  1#/#1  1#", /--empty " "/, { empty: " " }, "#1__1#/#1__1#"],
    ["# 1/# 1 1/# # 1 1", /--empty " "/, { empty: " " }, "#1__/#11_/##11"],
    ["EME/121/BBB", /--covered, --empty or --flag/, { covered: "EM", empty: "B" }, "###/121/___"],
  ])("written %j is asked about", (text, question, alphabet, rows) => {
    expect(() => read(text)).toThrow(question);
    expect(read(text, alphabet)).toBe(rows);
  });

  it.each(["colour", "no-colour", "ascii"])("is read from a copy of the full screen in %s", (look) => {
    const screen = (level) => readFileSync(`test/fixtures/screens/${level}-${look}.txt`, "utf8");
    expect(positionRows(parsePosition(screen("easy"))).join("/")).toBe(
      "###1____/##21__11/111_123#/____1###/____2###/____1###/23211###/########",
    );
    const hard = positionRows(parsePosition(screen("hard")));
    expect([hard.length, hard[7]]).toEqual([16, "###########1___1##############"]);
    expect(() => parsePosition(screen("hard").replace(/(?<=^[ \d]\d .{60}).*/gm, "│"))).toThrow(
      /only a part/,
    );
  });
});

it("any text gives a result, or an error in each language", () => {
  const piece = fc.constantFrom(
    ..."*.#x-_ 0123|+─[]',\t\n\n\nA⬜💣",
    "1 2 3\n",
    "|---|\n",
    "||:one:||",
    "\n1 ",
    "\n2 ",
  );
  const property = fc.property(fc.string({ unit: piece, maxLength: 24 }), (text) => {
    for (const read of [fill, parsePosition, boardOf]) {
      try {
        read(text);
      } catch (error) {
        if (!(error instanceof SaperError)) throw error;
        expect(messageOf(error, "zh-TW")).not.toMatch(/ (?:is|the|a) |\t|\ufffd/);
      }
    }
  });
  fc.assert(property, { seed: 12, numRuns: 600 });
});

it("a real position in any mix of styles is read rightly, or else refused", () => {
  const style = fc.record({
    signs: fc.constantFrom("#_F", "?.*", "-0F", "# F", "■ ⚑", "#-X", "⬜0🚩"),
    shape: fc.constantFrom("compact", "spaced", "csv", "frame", "tight frame", "table", "markdown", "list"),
    labels: fc.constantFrom("", "1", "0"),
    above: fc.constantFrom("", "My board:\n", "```\n"),
    flagEvery: fc.integer({ min: 1, max: 9 }),
    seed: fc.nat(20),
  });
  let read = 0;
  const property = fc.property(style, ({ signs, shape, labels, above, flagEvery, seed }) => {
    const board = generate({
      width: 4 + (seed % 9),
      height: 4 + (seed % 4),
      mines: 4,
      mode: "modern",
      seed: `${seed}`,
    });
    const game = new Game({ board: board.code });
    game.open(board.start);
    const isFlagged = (x, y) => board.rows[y][x] === "*" && (x + y) % flagEvery === 0;
    const rows = game.rows.map((row, y) => row.replace(/#/g, (sign, x) => (isFlagged(x, y) ? "F" : sign)));
    const written = rows.map((row) => [...row].map((sign) => [...signs]["#_F".indexOf(sign)] ?? sign));
    const label = (index) => `${index + Number(labels)}`;
    const isLabelled = labels && ["spaced", "csv", "table", "markdown"].includes(shape);
    const cells = isLabelled
      ? [[" ", ...written[0].map((_, x) => label(x))], ...written.map((row, y) => [label(y), ...row])]
      : written;
    const barred = cells.map((row) => `| ${row.join(" | ")} |`);
    const text = {
      compact: cells.map((row) => row.join("")),
      spaced: cells.map((row) => row.join(" ")),
      csv: cells.map((row) => row.join().replaceAll(" ", "")),
      frame: ["+---+", ...cells.map((row) => `| ${row.join(" ")} |`), "+---+"],
      "tight frame": ["┌───┐", ...cells.map((row) => `│${row.join("")}│`), "└───┘"],
      table: ["+---+---+", ...barred.flatMap((row) => [row, "+---+---+"])],
      markdown: isLabelled
        ? barred.toSpliced(1, 0, "|---|---|")
        : [barred[0].replace(/[^|]/gu, " "), "|---|---|", ...barred],
      list: [JSON.stringify(cells)],
    }[shape];
    let found;
    try {
      found = positionRows(parsePosition(above + text.join("\n")));
    } catch (error) {
      if (error instanceof SaperError) return;
      throw error;
    }
    // Outside a frame, blanks along the edge leave no trace.
    if (
      signs[1] === " " &&
      /^(compact|spaced|csv|list)$/.test(shape) &&
      found.join("").length < rows.join("").length
    )
      return;
    read++;
    expect(found).toEqual(rows);
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
  expect(read).toBeGreaterThan(350);
});
