import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Game } from "../../src/game/game.js";
import { Mouse } from "../../src/game/mouse.js";
import { layoutOf } from "../support/boards.js";

const EVENTS = {
  lc: "left-down",
  sc: "shift-left-down",
  lr: "left-up",
  rc: "right-down",
  rr: "right-up",
  mc: "middle-down",
  mr: "middle-up",
};
const CELLS = { off: -1, covered: 0, mine: 1, number: 4 };

function openedGame() {
  const game = new Game(layoutOf(".*.", "...", "..."));
  game.apply({ action: "open", cell: 6 });
  return game;
}

/** The clicks that steps such as "lc covered" make. */
function clicks(steps, mouse = new Mouse({ chordsOnNumber: false })) {
  const game = openedGame();
  return steps.flatMap((step) => {
    const [kind, place] = step.split(" ");
    const click = mouse.handle(EVENTS[kind], CELLS[place], game);
    return click ? `${click.action} ${Object.keys(CELLS).find((name) => CELLS[name] === click.cell)}` : [];
  });
}

/** The ranked programs' rules as a table: the first case that applies, then the switches set and cleared. */
const RULES = {
  lc: { cases: [], set: ["L", "armed"] },
  sc: { cases: [], set: ["L", "armed", "shift"] },
  lr: {
    cases: [
      ["R", "chord"],
      ["shift", "chord"],
      ["armed", "open"],
    ],
    clear: ["L", "armed", "idle", "shift"],
  },
  rc: {
    cases: [
      ["L", "none"],
      ["closed", "mark"],
      ["always", "wait"],
    ],
    set: ["R"],
  },
  rr: {
    cases: [
      ["L", "chord"],
      ["idle", "count"],
    ],
    clear: ["R", "armed", "idle", "shift"],
  },
  mc: { cases: [] },
  mr: { cases: [["always", "chord"]] },
};

function clicksByTheTable(steps) {
  const on = { always: true };
  return steps.flatMap((step) => {
    const [kind, place] = step.split(" ");
    const { cases, set = [], clear = [] } = RULES[kind];
    on.closed = place === "covered" || place === "mine";
    const effect = cases.find(([condition]) => on[condition])?.[1];
    if (effect === "mark" || effect === "wait") on.idle = effect === "wait";
    for (const name of set) on[name] = true;
    for (const name of clear) on[name] = false;
    return (
      { chord: `chord ${place}`, open: `open ${place}`, mark: `flag ${place}`, count: "flag off" }[effect] ??
      []
    );
  });
}

describe("the mouse", () => {
  it("follows the ranked programs' table on any run of events", () => {
    const steps = Object.keys(EVENTS).flatMap((kind) =>
      Object.keys(CELLS).map((place) => `${kind} ${place}`),
    );
    const property = fc.property(
      fc.array(fc.constantFrom(...steps), { maxLength: 30, size: "max" }),
      (run) => {
        expect(clicks(run)).toEqual(clicksByTheTable(run));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  it.each(["lc rc lr rr", "lc rc rr lr", "rc lc lr rr", "rc lc rr lr"])(
    "both buttons, released in either order, make exactly one chord: %s",
    (kinds) => {
      expect(clicks(kinds.split(" ").map((kind) => `${kind} number`))).toEqual(["chord number"]);
    },
  );

  it("press on one cell, release on another, or off the board: the release decides", () => {
    expect(clicks(["lc mine", "lr covered"])).toEqual(["open covered"]);
    expect(clicks(["lc mine", "lr off"])).toEqual(["open off"]);
    expect(clicks(["mc number", "mr off"])).toEqual(["chord off"]);
  });

  it("makes a flag and a chord of the 1.5 click, and a chord of each further tap", () => {
    const steps = ["rc mine", "lc number", "lr number", "lc number", "lr number", "rr number"];
    expect(clicks(steps)).toEqual(["flag mine", "chord number", "chord number"]);
  });

  it("chords on a click on a number only if asked to", () => {
    const steps = ["lc number", "lr number", "lc covered", "lr covered"];
    expect(clicks(steps)).toEqual(["open number", "open covered"]);
    expect(clicks(steps, new Mouse({ chordsOnNumber: true }))).toEqual(["chord number", "open covered"]);
  });

  it("shows what a release would press, until it is reset", () => {
    const [game, mouse] = [openedGame(), new Mouse({ chordsOnNumber: false })];
    mouse.handle("left-down", 0, game);
    expect(mouse.preview(0, game)).toEqual([0]);
    mouse.handle("right-down", 4, game);
    expect(mouse.preview(4, game)).toEqual([0, 1, 2]);
    mouse.reset();
    expect(mouse.preview(4, game)).toEqual([]);
    expect(mouse.handle("left-up", 0, game)).toBeUndefined();
  });
});
