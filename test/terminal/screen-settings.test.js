import { lstatSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bindKeys } from "../../src/app/actions.js";
import { readPreferences } from "../../src/app/preferences.js";
import { parseSettings, SettingsFile, TERMINAL_KEYBOARD } from "../../src/terminal/settings-file.js";
import { scratch } from "../support/cli.js";

function read(path) {
  const file = new SettingsFile(path);
  const preferences = file.read();
  const keys = bindKeys(preferences.keys, TERMINAL_KEYBOARD).bindings;
  return { file, preferences, keys, problems: file.problems.map(({ message }) => message) };
}

function fileWith(content) {
  const path = join(scratch(), "settings.json");
  writeFileSync(path, content);
  return path;
}

describe("the settings file", () => {
  test("is read as editors save it and as people type it", () => {
    const text =
      '{\r\n"Theme": "Color-Blind", "language": "pl_PL", "level": "Expert",\r\n"keys": {"Flag": "Ctrl-F"}}';
    for (const bytes of [text, `\ufeff${text}`, Buffer.from(`\ufeff${text}`, "utf16le")]) {
      const { preferences, keys, problems } = read(fileWith(bytes));
      expect(problems).toEqual([]);
      expect(preferences).toMatchObject({ theme: "colour-blind", language: "pl", level: "hard" });
      expect([keys.get("ctrl+f"), keys.get("f")]).toEqual(["flag", undefined]);
    }
  });

  test.each([
    ['{\n"theme": "dark"\n"mode": "modern"}', /line 3 is not JSON/],
    ["[]", /one object/],
    ['{"colour": "dark"}', /no setting "colour"/],
    ['{"mode": 3}', /"mode" cannot be "3".*no-guess/],
    ['{"custom": {"width": 5}}', /"custom" cannot be.*"height"/],
    ['{"version": 2}', /newer Saper/],
    ['{"keys": {"jump": "x"}}', /no action "jump"/],
    ['{"keys": {"flag": "ctrl+c"}}', /"flag" cannot have the key "ctrl\+c"/],
    ['{"keys": {"flag": "x", "open": "x"}}', /both "flag" and "open"/],
    ['{"keys": {"hint": "f"}}', /"flag" has lost its key/],
  ])("names the mistake in %s, and leaves the file alone", (text, complaint) => {
    const settings = read(fileWith(text));
    expect(settings.problems).toEqual([expect.stringMatching(complaint)]);
    settings.file.write({ theme: "light" });
    expect(readFileSync(settings.file.path, "utf8")).toBe(text);
  });

  test("a change keeps the bindings, what another game has changed, and a link", () => {
    const link = join(scratch(), "settings.json");
    symlinkSync(fileWith('{"keys": {"undo": []}}'), link);
    const [first, second] = [read(link), read(link)];
    first.file.write({ theme: "light" });
    second.file.write({ level: "evil" });
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(JSON.parse(readFileSync(link, "utf8"))).toMatchObject({
      version: 1,
      theme: "light",
      level: "evil",
      keys: { undo: [] },
    });
    expect(read(link).keys.has("u")).toBe(false);
  });

  test("one that cannot be read gives the defaults and the cause", () => {
    const path = join(scratch(), "settings.json");
    mkdirSync(path);
    expect(read(path)).toMatchObject({
      preferences: readPreferences({}).preferences,
      problems: [expect.stringContaining("it is a folder")],
    });
  });

  test("no content is fatal, and only sound values come out", () => {
    const names = fc.constantFrom(
      "version",
      "theme",
      "language",
      "level",
      "mode",
      "custom",
      "keys",
      "flag",
      "width",
      "toString",
      "valueOf",
    );
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.dictionary(names, fc.jsonValue({ maxDepth: 1 })),
    );
    fc.assert(
      fc.property(fc.oneof(fc.string(), fc.dictionary(names, value).map(JSON.stringify)), (text) => {
        const { preferences } = parseSettings(text);
        expect(parseSettings(JSON.stringify({ ...preferences, keys: {} }))).toEqual({
          preferences: { ...preferences, keys: {} },
          problems: [],
        });
      }),
      { seed: 4, numRuns: 500 },
    );
  });
});

test("a value nested thousands deep is named, and the other settings are kept", () => {
  const deep = `${"[".repeat(50_000)}${"]".repeat(50_000)}`;
  const { preferences, problems } = parseSettings(
    `{"level": "hard", "mode": ${deep}, "keys": {"flag": ${deep}}}`,
  );
  expect(preferences.level).toBe("hard");
  expect(problems.map(({ message }) => /mode|flag/.exec(message)?.[0])).toEqual(["mode", "flag"]);
});
