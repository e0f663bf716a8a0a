import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputDecoder } from "../../src/terminal/screen/tty/input.js";

const key = (name) => ({ kind: "key", name });
const button = (event, x, y) => ({ kind: "mouse", event, x, y });
const utf8 = (text) => Buffer.from(text).toString("latin1");

function decode(...reads) {
  const decoder = new InputDecoder();
  return [...reads.flatMap((read) => decoder.feed(Buffer.from(read, "latin1"))), ...decoder.flush()];
}

const SAMPLES = [
  ["f", key("f")],
  [" ", key("space")],
  ["\r", key("enter")],
  ["\x03", key("ctrl+c")],
  ["\x7f", key("backspace")],
  [utf8("ż"), key("ż")],
  [utf8("雷"), key("雷")],
  ["\x1b[A", key("up")],
  ["\x1bOD", key("left")],
  ["\x1b[1;2C", key("shift+right")],
  ["\x1b[1;5B", key("ctrl+down")],
  ["\x1b[Z", key("shift+tab")],
  ["\x1b[6~", key("pagedown")],
  ["\x1bOQ", key("f2")],
  ["\x1b[[B", key("f2")],
  ["\x1b[<0;10;5M", button("left-down", 9, 4)],
  ["\x1b[<4;10;5M", button("shift-left-down", 9, 4)],
  ["\x1b[<2;300;120m", button("right-up", 299, 119)],
  ["\x1b[<32;1;1M", button("drag", 0, 0)],
  ["\x1b[<65;1;1M", { kind: "wheel", across: 0, down: 1 }],
  ["\x1b[<68;1;1M", { kind: "wheel", across: -1, down: 0 }],
  ['\x1b[M"\xc8q\x1b[M#\xc8q', button("right-down", 167, 80), button("right-up", 167, 80)],
  ["\x1b[O", { kind: "blur" }],
  ["\x1b[I"],
  ["\x1b[?62;4c"],
  ["\x1b[<128;1;1M"],
  ["\x1b[200~q n\x1b[A\xe7\x8e\x8b\x1b[201~", { kind: "paste", text: "q n\x1b[A王" }],
];

const cutAt = (text, cuts) => {
  const places = [0, ...cuts.map((cut) => cut % (text.length + 1)).sort((a, b) => a - b), text.length];
  return places.slice(1).map((end, at) => text.slice(places[at], end));
};

describe("the input decoder", () => {
  test("reads keys, buttons and the wheel, and drops what is neither", () => {
    for (const [bytes, ...inputs] of SAMPLES) expect(decode(bytes), JSON.stringify(bytes)).toEqual(inputs);
  });

  test("Mouse: a report split across two reads is one event, with no stray keys", () => {
    const report = "\x1b[<0;12;7M";
    for (let cut = 1; cut < report.length; cut++) {
      expect(decode(report.slice(0, cut), report.slice(cut))).toEqual([button("left-down", 11, 6)]);
    }
  });

  test("a report whose rest comes late is still no keys", () => {
    const decoder = new InputDecoder();
    decoder.feed(Buffer.from("\x1b[<0;1"));
    expect(decoder.flush()).toEqual([]);
    expect(decoder.feed(Buffer.from("2;7M\x1b"))).toEqual([button("left-down", 11, 6)]);
    expect(decoder.flush()).toEqual([key("escape")]);
    expect(decoder.feed(Buffer.from("[<0;12;7m"))).toEqual([button("left-up", 11, 6)]);
  });

  test("Escape is told from the start of a sequence", () => {
    expect(decode("\x1b")).toEqual([key("escape")]);
    expect(decode("\x1b\x1b[A\x1b1")).toEqual([key("escape"), key("up"), key("alt")]);
  });

  test("any run of input means the same however the reads cut it", () => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...SAMPLES)), fc.array(fc.nat()), (samples, cuts) => {
        const text = samples.map(([bytes]) => bytes).join("");
        expect(decode(...cutAt(text, cuts))).toEqual(samples.flatMap(([, ...inputs]) => inputs));
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test("noise never throws, and never keeps Ctrl-C from being heard", () => {
    const piece = fc.oneof(
      fc.constantFrom(
        "\x1b",
        "\x1b[",
        "\x1b[<",
        "\x1b[M",
        "\x1bO",
        "\x1b[200~",
        ";",
        "~",
        "M",
        "9".repeat(70),
      ),
      fc.nat(255).map((byte) => String.fromCharCode(byte)),
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 40 }), fc.array(fc.nat()), (pieces, cuts) => {
        const decoder = new InputDecoder();
        const inputs = cutAt(pieces.join(""), cuts).flatMap((read) =>
          decoder.feed(Buffer.from(read, "latin1")),
        );
        for (const { kind, x, y } of inputs) if (kind === "mouse") expect(x + y).not.toBeNaN();
        decoder.flush();
        expect(decoder.feed(Buffer.from("\x03")).at(-1)).toEqual(key("ctrl+c"));
      }),
      { seed: 2, numRuns: 2000 },
    );
  });
});
