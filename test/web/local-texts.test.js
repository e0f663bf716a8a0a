import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { LocalTexts } from "../../src/web/storage/local-texts.js";

vi.mock("../../src/web/embed/is-embedded.js", () => ({ IS_EMBEDDED: false }));

describe("a word in the browser's storage", () => {
  const stored = new Map();
  const texts = new LocalTexts("daily");

  beforeEach(() => {
    const localStorage = { getItem: (key) => stored.get(key), setItem: (key, text) => stored.set(key, text) };
    vi.stubGlobal("window", { localStorage });
    onTestFinished(() => vi.unstubAllGlobals());
  });

  it("is written with its format version", () => {
    texts.putWord("easy", "2026-12-25");
    expect(stored.get("saper/daily/easy")).toBe('{"version":1,"value":"2026-12-25"}');
    expect(texts.getWord("easy")).toBe("2026-12-25");
  });

  it.each([
    ["as releases 1 and 2 wrote it", "2026-12-24", "2026-12-24"],
    ["as missing if it is in a newer format", '{"version":2,"value":"2026-12-24"}', undefined],
    ["as missing if it is damaged", '{"version":1,"val', undefined],
  ])("is read %s", (_, text, word) => {
    stored.set("saper/daily/easy", text);
    expect(texts.getWord("easy")).toBe(word);
  });
});
