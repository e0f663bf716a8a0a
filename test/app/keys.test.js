import { expect, test } from "vitest";
import { actionFor, bindKeys, keysFor, rebind } from "../../src/app/actions.js";
import { TERMINAL_KEYBOARD } from "../../src/terminal/settings-file.js";
import { keyLabel, PAGE_KEYBOARD } from "../../src/web/keys.js";

const usual = bindKeys({}, TERMINAL_KEYBOARD).bindings;

test.each([
  ["F", "flag"],
  ["а", "flag"],
  ["А", "flag"],
  ["і", "down"],
  ["φ", "flag"],
  ["ｆ", "flag"],
  ["Д", "leap-right"],
  ["ctrl+end", "last-cell"],
  [";", undefined],
  ["alt", undefined],
])("%s is %s", (key, action) => {
  expect(actionFor(usual, key)).toBe(action);
});

test("the names that either front end stored work in both", () => {
  const wishes = {
    newGame: ["F3"],
    share: "z",
    leftEdge: ["ArrowUp"],
    "row-end": "Shift-Right",
    zoomIn: ["Space"],
  };
  for (const keyboard of [TERMINAL_KEYBOARD, PAGE_KEYBOARD]) {
    const { bindings } = bindKeys(wishes, keyboard);
    const actions = ["f3", "z", "up", "shift+right", "space"].map((key) => actionFor(bindings, key));
    expect(actions).toEqual(["new", "code", "row-start", "row-end", "zoom-in"]);
  }
});

test("a key that an old file gave away before an action took it is no mistake", () => {
  const wishes = { flag: ["f", "e", "x", "y", "z", "v", "b", "ctrl+home", "]"] };
  expect(bindKeys(wishes, TERMINAL_KEYBOARD).mistakes).toEqual([]);
});

test("Shift with a rebound direction leaps in the page", () => {
  expect(actionFor(bindKeys({ left: "q" }, PAGE_KEYBOARD).bindings, "Q")).toBe("leap-left");
});

test("giving away an action's last key says which action has none", () => {
  const { wishes, takenFrom } = rebind({}, usual, "i", "flag");
  const { bindings } = bindKeys(wishes, TERMINAL_KEYBOARD);
  expect([takenFrom, keysFor(bindings, "flag"), keysFor(bindings, "hint")]).toEqual(["hint", ["f", "i"], []]);
  expect(rebind({}, usual, "n", "flag").takenFrom).toBe(usual.get("n"));
  expect(rebind({}, usual, "f", "flag").takenFrom).toBeUndefined();
  expect(rebind({}, usual, "n").takenFrom).toBeUndefined();
});

test("the page names a key as its cap does", () => {
  const labels = ["pageup", "ctrl+home", "p"].map((key) => keyLabel({}, key));
  expect(labels).toEqual(["PageUp", "Ctrl+Home", "P"]);
});
