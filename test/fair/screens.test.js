import { describe, expect, it } from "vitest";
import { playModel } from "../../src/app/play/model.js";
import { ReviewModel } from "../../src/app/review/model.js";
import { CATALOGUES } from "../../src/i18n/catalogues.js";
import { judgeGame } from "../../src/review/review.js";
import { describeVerdict } from "../../src/wording/review.js";
import { fakeApp } from "../support/app.js";
import { layoutOf } from "../support/boards.js";

const { fair } = CATALOGUES.en;
const LAYOUT = layoutOf(".....", "*....", "..*.*");
const opening = (...cells) => cells.map((cell) => ({ action: "open", cell, timeMs: 0 }));

/** A fair game with these cells open. With the first alone nothing is safe; the second makes 2 and 7 safe. */
async function playing(...cells) {
  const app = fakeApp();
  const { width, height, mines } = LAYOUT;
  const summary = { id: "a", startedAt: 0, width, height, mines, mode: "fair", timeMs: 0, unranked: [] };
  await app.games.retry({ summary, replay: { layout: LAYOUT, moves: opening(...cells) } }, cells.length);
  const model = playModel(app);
  async function act(action, cell) {
    if (cell === undefined) model.act(action);
    else model.session.click({ action, cell });
    await model.session.settled();
  }
  return { app, model, act };
}

describe("what is said of a fair game", () => {
  it("lets the player guess where nothing is safe, and gives no chance of a mine", async () => {
    const { model, act } = await playing(0);
    await act("odds");
    expect(model.commentary.asides).toEqual([fair.oddsWithoutSafeCell]);
    await act("hint");
    expect(model.commentary.remark.caption.pointing).toBe(fair.mayGuess());
  });

  it("shows the safe cell as soon as a needless guess has lost", async () => {
    const { model, act } = await playing(0, 1);
    await act("odds");
    expect(model.commentary.asides).toEqual([fair.oddsWithSafeCell]);
    await act("open", 13);
    const [[cell, mark], ...others] = model.picture.caption.marks;
    expect([model.picture.board.face(13), mark, others]).toEqual(["exploded", "safe", []]);
    expect([2, 7]).toContain(cell);
    expect(model.commentary.verdict.text).toBe(`${fair.lostByNeedlessGuess()} ${fair.wasSafe()}`);
  });

  it("calls a needless chord a guess, and does not blame a flag that was on a mine", async () => {
    const { model, act } = await playing(0, 1);
    await act("flag", 5);
    await act("chord", 0);
    expect(model.picture.board.face(6)).toBe("exploded");
    expect(model.commentary.verdict.text).toBe(
      `${fair.chordWasAGuess()} ${fair.lostByNeedlessGuess()} ${fair.wasSafe()}`,
    );
    await act("show-why");
    const { pointing, marks } = model.commentary.remark.caption;
    expect([pointing, marks.get(5)]).toEqual([
      "The numbers didn't confirm the marked flag, so opening around the 1 was a risk.",
      "doubted",
    ]);
  });

  it("says in the result that luck decided a guess, but not again at each step of the reason", async () => {
    // Cell 13 was a needless guess that opened, as can happen only past the solver's budget.
    const { model, act } = await playing(0, 1, 13);
    await act("open", 5);
    expect(model.commentary.asides).toEqual([fair.leftToLuck]);
    await act("show-why");
    expect(model.commentary.asides).toEqual([]);
  });

  it("reviews a forced guess as safe, with no best guess", async () => {
    const { app, model, act } = await playing(0);
    await act("open", 5);
    const review = new ReviewModel(app, model.session.record);
    await review.load();
    review.seek(1);
    await expect.poll(() => review.commentary.remark?.caption.text).toBe(fair.guessWasSafe);
    expect(review.commentary.verdict.text).not.toContain("%");
  });

  it.each([
    ["a forced guess that lost", [0, 5]],
    ["a needless guess that did not", [0, 1, 13]],
  ])("says that luck decided %s", (_, cells) => {
    const review = judgeGame({ layout: LAYOUT, moves: opening(...cells) }, { isFair: true });
    expect(describeVerdict(CATALOGUES.en, LAYOUT, review)).toContain(fair.leftToLuck);
  });
});
