import { describe, expect, it } from "vitest";
import { PatternModel } from "../../src/app/learn/pattern-page.js";
import { playModel } from "../../src/app/play/model.js";
import { LANGUAGES } from "../../src/i18n/languages.js";
import { PATTERNS } from "../../src/training/exercise.js";
import { exampleOf } from "../../src/training/pattern-examples.js";
import { fakeApp, givenBoard } from "../support/app.js";
import { follows } from "../support/logic.js";

describe("a pattern's page", () => {
  it.each(PATTERNS)("shows %s by itself, on a board where it holds", (pattern) => {
    const { position, flags, proof, steps } = exampleOf(pattern);
    expect(new Set(steps.map((step) => step.pattern))).toEqual(new Set([pattern]));
    expect(follows(position, proof)).toBe(true);
    expect(flags).toEqual(expect.arrayContaining(proof.knownMined));
  });

  it.each(LANGUAGES)(
    "goes through every step of every pattern, and back to its picture, in %s",
    (language) => {
      const model = new PatternModel(fakeApp({ language }), PATTERNS[0]);
      for (const pattern of PATTERNS) {
        expect(model.pattern).toBe(pattern);
        const texts = model.captions.map(() => model.act("hint") && model.commentary.remark.caption.text);
        expect(new Set(texts).size).toBe(texts.length);
        expect(texts.join()).not.toMatch(/undefined|NaN/);
        expect(model.commentary.remark.next).toBe("why");
        model.key("next");
      }
    },
  );

  it("leads to the pattern's drill", () => {
    const app = fakeApp();
    new PatternModel(app, "hole").act("practise");
    expect(app.shown).toEqual([{ name: "drill", topic: "hole" }]);
  });
});

describe("a hint", () => {
  /** Opens the cells, and asks as far as the first step of the reason. */
  async function hinted(rows, cells) {
    const app = fakeApp();
    app.games.start(givenBoard(rows));
    const model = playModel(app);
    const ask = async () => {
      model.act("hint");
      await model.session.settled();
      return model.commentary.remark.caption.text;
    };
    for (const cell of cells) {
      model.control.move("open", cell);
      await model.session.settled();
    }
    for (let step = 0; step < 3; step++) await ask();
    return { app, model, ask };
  }

  it("leads to the page of the pattern that it names", async () => {
    const { app, model } = await hinted(["*..*.", ".....", "....."], [12]);
    model.act("pattern");
    expect(app.shown).toEqual([{ name: "pattern", pattern: "1-1" }]);
  });

  it("shows the plain mines together, and one by one on request", async () => {
    const { app, model, ask } = await hinted([".*.*.", ".*.*."], [0, 5, 4, 9, 2]);
    expect(model.commentary.remark.caption.text).toMatch(/^\(.* are mines\. Each is next to a number/);
    model.act("pattern");
    expect(model.commentary.remark.caption.text).toMatch(/so \(1,2\) and \(2,2\) are mines\.$/);
    expect(await ask()).toMatch(/so \(1,4\) and \(2,4\) are mines\.$/);
    expect(await ask()).toMatch(/already has/);
    expect(app.shown).toEqual([]);
  });
});
