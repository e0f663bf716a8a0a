import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SaperError } from "../../src/base/error.js";
import { AnswerWriter } from "../../src/fill/answer-writer.js";
import { FieldReader } from "../../src/fill/field-reader.js";
import { fill } from "../../src/fill/fill.js";
import { describeCorpus } from "../support/corpus.js";
import { anyGrid, asText, gridOf, obviousFill } from "./obvious.js";

const seed = 10189;

/** What the command would say about a file that is cut into chunks of these sizes, in turn. */
function stream(file, { sizes = [2 ** 20], ...options } = {}) {
  const bytes = Buffer.from(file);
  const answers = new AnswerWriter(options);
  const reader = new FieldReader(answers, options);
  let output = "";
  try {
    for (let at = 0, turn = 0; at < bytes.length; turn++) {
      const chunk = Uint8Array.from(bytes.subarray(at, at + sizes[turn % sizes.length]));
      reader.push(chunk);
      at += chunk.length;
      chunk.fill(0);
      output += Buffer.from(answers.take());
    }
    const notes = reader.end();
    return { output: output + Buffer.from(answers.take()), notes };
  } catch (error) {
    if (!(error instanceof SaperError)) throw error;
    return { error: error.message };
  }
}

const anySizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 4 });

describe("the counts", () => {
  it("equal the obvious version's on every shape up to 5x34", () => {
    for (let height = 1; height <= 5; height++) {
      for (let width = 1; width <= 34; width++) {
        for (const rows of fc.sample(gridOf(height, width), { seed: seed + width, numRuns: 6 })) {
          const garden = asText(rows).replaceAll(".", " ");
          expect(fill(asText(rows))).toBe(asText(obviousFill(rows)));
          expect(fill(garden, { spaces: true })).toBe(asText(obviousFill(rows, " ")));
        }
      }
    }
  });

  it("are right for every neighbourhood, in every place of a word", () => {
    const grids = Array.from({ length: 512 * 9 }, (_, index) => {
      const cells = (index % 512).toString(2).padStart(9, "0").replaceAll("0", ".").replaceAll("1", "*");
      return cells.match(/.../g).map((row) => ".".repeat(index >> 9) + row);
    });
    const answers = grids.map((rows) => asText(obviousFill(rows)));
    expect(fill(grids.map(asText).join("\n"))).toBe(answers.join("\n"));
  });

  it("do not depend on how a file is written, or where it is cut", () => {
    const style = fc.record({
      header: fc.constantFrom(undefined, " ", "\n", ",", "\t"),
      between: fc.constantFrom("", " ", "\t", ",", "; "),
      indent: fc.constantFrom("", "  ", "\t", "\u00a0"),
      trail: fc.constantFrom("", " ", " \t", ",,"),
      lineEnd: fc.constantFrom("\n", "\r\n", "\r", "\r\r\n"),
      title: fc.constantFrom("", "Pole minowe: łatwe\n", "地雷 💣\n\n"),
      ending: fc.constantFrom("", "\n", "\n\n\n", "\n0 0", "\n0\n0\n", "\n\x1a", "\x1a"),
      encoding: fc.constantFrom("utf-8", "marked", "le", "be"),
      labels: fc.boolean(),
    });
    const write = (grids, { header, between, indent, trail, lineEnd, title, ending, encoding }) => {
      const fields = grids.map((rows) => {
        const lines = rows.map((row) => indent + [...row].join(between) + trail);
        return title + (header ? [rows.length + header + rows[0].length, ...lines] : lines).join("\n");
      });
      const text = (fields.join(header ? "\n" : "\n\n") + ending).replaceAll("\n", lineEnd);
      if (encoding === "utf-8") return text;
      const bytes = Buffer.from(`\ufeff${text}`, encoding === "marked" ? "utf8" : "utf16le");
      return encoding === "be" ? bytes.swap16() : bytes;
    };
    const anyGrids = fc.array(anyGrid, { minLength: 1, maxLength: 12 }).filter((all) => /\./.test(all));
    const property = fc.property(anyGrids, style, anySizes, (grids, { labels, ...rest }, sizes) => {
      const answers = grids.map(
        (rows, i) => (labels ? `Field #${i + 1}:\n` : "") + asText(obviousFill(rows)),
      );
      expect(stream(write(grids, rest), { sizes, labels }).output).toBe(answers.join("\n"));
    });
    fc.assert(property, { seed, numRuns: 600 });
  });
});

describe("forms", () => {
  it.each([
    ["blank lines among a header's rows", "2 3\n\n*..\n \n...\n"],
    ["blank lines within a header", "2\n\n3\n*..\n...\n"],
    ["uneven indentation", " *..\n\t\t...\n"],
    ["a word processor's ellipsis", "*..\n…\n"],
    ["full-width characters", "２　３\n＊．．\n．．．\n"],
    ["quoted cells", '"2","3"\n"*",".","."\n".",".","."\n'],
    ["a code fence", "```text\n*..\n...\n```\n"],
    ["a spreadsheet's padding", "2;3;\n*;.;.\n;;\n.;.;.\n"],
    ["UTF-16 with no mark", Buffer.from("*..\n...", "utf16le")],
  ])("reads %s", (_, file) => {
    expect(stream(file)).toEqual({ output: "*10\n110\n", notes: [] });
  });

  it.each(["Field #1:", "Map", "# easy.txt", "*** Easy ***", "**Easy**", "=======", "2026-12-25", "A"])(
    "skips the title %s, with a note",
    (title) => {
      const notes = [`line 1: skipped the title "${title}".`];
      expect(stream(`${title}\n*..\n...\n`)).toEqual({ output: "*10\n110\n", notes });
    },
  );

  it("reads files that were joined, marks and all", () => {
    expect(fill("\ufeff1 2\r\n*.\r\n\x1a\ufeff1 2\n.*\n\n..*\n")).toBe("*1\n\n1*\n\n01*\n");
  });

  it("takes a header's word that the spaces around mines are not cells", () => {
    expect(fill("2 2\n * * \n * * \n")).toBe("**\n**\n");
    expect(fill("2 2\n* \n  \n", { spaces: true })).toBe("*1\n11\n");
  });

  it.each([
    ["", "", /no field/],
    ["0 0\n", "", /no field/],
    ["1 1\n*\n0 0\n\n1 1\n?\n", "*\n", /^line 5: ignored/],
    ["*.\n\n..\n\n..\n", "*1\n\n00\n\n00\n", /put the header "3 2"/],
    ["Map\n.\n\n".repeat(5), "0\n\n0\n\n0\n\n0\n\n0\n", /5 titles in all/],
  ])("remarks on %j", (file, output, note) => {
    expect(stream(file).output).toBe(output);
    expect(stream(file).notes.at(-1)).toMatch(note);
  });
});

describe("errors", () => {
  it.each([
    ["a ragged row", "\n*..\n...\n..\n", /^line 4: .*2 cells.*line 2, has 3/],
    ["a line after CR line ends", "\r\r*..\r..\r", /^line 4: /],
    ["a stray character", "*..\n.o.\n", /^line 2: "o" at character 2/],
    ["an invisible character", "*..\n.\x1b.\n", /^line 2: U\+001B at character 2/],
    ["a space for a cell", "*...\n.. ..\n", /^line 2: .*unevenly spaced/],
    ["a spreadsheet's blank cell", "*,,.\n", /^line 1: .*unevenly spaced/],
    ["a row too narrow for its header", "2 3\n*..\n..\n", /^line 3: .*line 1 says 3 columns/],
    ["columns before rows", "3 2\n*..\n...\n", /^line 2: .*did you mean "2 3"/],
    ["too few rows", "3 2\n*.\n..\n1 1\n*\n", /^line 1: .*3 rows.*has 2/],
    ["a file cut after a header", "1 1\n*\n2 2\n", /^line 3: .*has 0/],
    ["too many rows", "1 2\n*.\n..\n", /^line 3: one row too many/],
    ["too many rows, after a blank line", "1 2\n*.\n\n..\n", /^line 4: one row too many/],
    ["half a header", "2\n*.\n..\n", /^line 1: .*two whole numbers/],
    ["a count of fields", "1\n1 2\n*.\n", /^line 1: .*two whole numbers/],
    ["three numbers", "1 2 1\n*.\n", /^line 1: .*two whole numbers/],
    ["a negative count", "-1 2\n*.\n", /^line 1: .*two whole numbers/],
    ["no columns", "2 0\n", /^line 1: .*from 1 up/],
    ["a first row with a slip", "*.x.\n....\n", /^line 1: "x" at character 3/],
    ["a first row in other letters", "xoox\n....\n", /^line 1: .*mistyped first row/],
    ["a first row with a remark", "*... top row\n....\n", /^line 1: /],
    ["a first row with a name", "first row: *...\n....\n", /^line 1: .*mistyped first row/],
    ["words within a field", "*..\nand\n...\n", /^line 2: "and" is not a row.*blank line above/],
    ["words and no field", "hello\n", /^line 1: .*no field follows/],
    ["a filled grid", "*10\n110\n", /^line 1: .*filled already/],
    ["a filled grid that starts as a header", "111\n1*1\n111\n", /^line 2: .*filled already/],
    ["a filled grid that starts as the end", "000\n000\n011\n01*\n", /^line 1: .*filled already/],
    ["stars and spaces", "* *\n* *\n", /^line 1: .*--spaces/],
    ["stars and spaces that look indented", "   \n * \n   \n", /--spaces/],
    ["stars and spaces that look ragged", "***\n* *\n***\n", /--spaces/],
    ["stars and spaces under a header", "1 3\n * \n", /--spaces/],
    ["stars and a spreadsheet's blanks", "*,,\n,*,\n", /only stars and gaps/],
  ])("name the line and the cause of %s", (_, file, message) => {
    expect(() => fill(file)).toThrow(message);
  });

  it("remind that trailing spaces count, when spaces are cells", () => {
    expect(() => fill(" * \n*\n", { spaces: true })).toThrow(/^line 2: .*at the ends of a line too/);
  });

  it("never let one wrong character in a field pass", () => {
    const wrong = fc.constantFrom(..."xXoO#-_?!:'\"08é\0");
    const property = fc.property(anyGrid, fc.nat(), wrong, (rows, place, character) => {
      const cells = [...rows.join("")].with(place % rows.join("").length, character).join("");
      const mistyped = cells.match(new RegExp(`.{${rows[0].length}}`, "g"));
      // With one kind of cell left, the character may be another sign for the other kind.
      fc.pre(cells.includes("*") && cells.includes("."));
      expect(() => fill(asText(mistyped))).toThrow(/^line \d+: /);
    });
    fc.assert(property, { seed, numRuns: 1500 });
  });

  it("are the only other outcome of any bytes, wherever they are cut", () => {
    const piece = fc.constantFrom(...'**..\n\n\r \t,;0012x"…\0\x1a\ufeff', "*.\n", "..\n", "2 2\n", "Map\n");
    const file = fc.oneof(fc.string({ unit: piece, maxLength: 12 }), fc.uint8Array({ maxLength: 30 }));
    const property = fc.property(file, anySizes, fc.boolean(), (bytes, sizes, spaces) => {
      const whole = stream(bytes, { spaces });
      expect(stream(bytes, { sizes, spaces })).toEqual(whole);
      if (whole.error) expect(whole.error).toMatch(/^line \d+: \P{Cc}+$/u);
      else expect(whole.output).toMatch(/^[*0-8 \n]*$/);
    });
    fc.assert(property, { seed, numRuns: 4000 });
  });
});

describeCorpus("judges' files", "fields", (folder) => {
  const read = (name) => readFileSync(join(folder, name), "utf8");

  it.each([
    ["trailing-spaces", "trailing-spaces"],
    ["cr-only", "trailing-spaces"],
    ["no-final-newline", "no-final-newline"],
  ])("answers UVa 10189, %s", (input, answer) => {
    const expected = `${read(`uva10189-${answer}.out`).trimEnd()}\n`;
    expect(fill(read(`uva10189-${input}.in`), { labels: true })).toBe(expected);
  });

  it("answers UVa 10189, header-spaces, as the obvious version does", () => {
    const text = read("uva10189-header-spaces.in");
    const grids = text.match(/(^[*.]+\n)+/gm).map((field) => field.trim().split("\n"));
    expect(fill(text)).toBe(grids.map((rows) => asText(obviousFill(rows))).join("\n"));
  });

  it.each(JSON.parse(read("exercism-flower-field.json")).cases)("answers Exercism, $description", (each) => {
    expect(fill(asText(each.input.garden), { spaces: true })).toBe(asText(each.expected));
  });
});
