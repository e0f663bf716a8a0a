import { describe, expect, it } from "vitest";
import { ReviewModel } from "../../src/app/review/model.js";
import { LEVELS } from "../../src/board/levels.js";
import { score } from "../../src/game/replay.js";
import { judgeGame } from "../../src/review/review.js";
import { solveInOrder, timeMoves } from "../history/simulated-player.js";
import { luckyGame } from "../review/games.js";
import { fakeApp } from "../support/app.js";
import { layoutOf } from "../support/boards.js";

const settled = () => new Promise((resolve) => setTimeout(resolve));

/** `jobs` lists the slow work that was asked for. */
async function reviewing(replay, summary = {}) {
  const app = fakeApp();
  const jobs = [];
  const runner = app.services.jobs;
  app.services.jobs = { run: (name, ...rest) => jobs.push(name) && runner.run(name, ...rest) };
  const model = new ReviewModel(app, {
    replay,
    summary: { id: "g", unranked: [], ...replay.layout, ...score(replay), ...summary },
  });
  await model.load();
  const act = async (...actions) => {
    for (const action of actions) await (model.act(action) && settled());
  };
  await settled();
  return { app, model, jobs, act };
}

function clicks(...list) {
  const moves = list.map(([action, cell], at) => ({ action, cell, timeMs: at * 1000 }));
  return { layout: layoutOf(".*.*.", ".....", "....."), moves };
}

const marked = ({ picture }, mark) =>
  [...picture.caption.marks].flatMap(([cell, its]) => (its === mark ? cell : []));

describe("a review", () => {
  it("opens at the losing move, with its explanation and its drill", async () => {
    const { app, model, act } = await reviewing(clicks(["open", 12], ["open", 0], ["open", 3]));
    expect([model.section, model.playback.made, marked(model, "played")]).toEqual(["mistakes", 2, [3]]);
    expect(model.commentary).toMatchObject({ verdict: { tone: "bad" }, remark: { step: { number: 1 } } });
    await act("practise");
    expect(app.shown).toMatchObject([{ name: "drill", moment: { game: "g", move: 2 } }]);
  });

  it("stops at a win's slow moment, explains it, and offers its pattern's drill", async () => {
    const { layout, moves } = luckyGame(LEVELS.hard, "timed 2");
    const slow = judgeGame({ layout, moves }).moves.find(({ pattern }) => pattern === "reduction");
    const delayed = moves.map((move, at) => ({
      ...move,
      timeMs: move.timeMs + (at < slow.index ? 0 : 4000),
    }));
    const { app, model, jobs, act } = await reviewing({ layout, moves: delayed });
    expect(model.section).toBe("time");
    expect(model.story.report.slowPatterns[0]).toMatchObject({ pattern: "reduction", value: "+4.0 s" });
    for (let left = model.stops.length; left > 0 && model.playback.made !== slow.index; left--)
      await act("next");
    expect(model.commentary.verdict.text).toContain("right, but 4.0 s slower than usual");
    expect(model.commentary.remark.caption.text).toContain("was safe");
    await act("practise");
    expect([app.shown, jobs.includes("par")]).toEqual([[{ name: "drill", topic: "reduction" }], false]);
  });

  it("shows the time of the move that it speaks of, and lists it with no cell or odds if it was a proven mine", async () => {
    const { model } = await reviewing(clicks(["open", 12], ["open", 0], ["open", 3]));
    expect(model.commentary.verdict.text).toContain("At 2.0 s");
    expect(model.playback.timeMs).toBe(2000);
    expect(model.story.mistakes.at(-1).details).toEqual(["at 2.0 s"]);
  });

  it("gives a loss's verdict once, beside the board, and marks the opened cell as a mine in its reason", async () => {
    const { model } = await reviewing(clicks(["open", 12], ["open", 0], ["open", 3]));
    expect(model.story.headline).toBe("Lost at 2.0 s.");
    expect(model.commentaryBesideReport.verdict.text).toBe("The numbers showed that this was a mine.");
    const marksSeen = [];
    for (let step = 0; step < 4; step++) {
      marksSeen.push(model.picture.caption.marks.get(3));
      model.act("hint");
    }
    expect(marksSeen).toContain("mine");
  });

  it("ends a loss on its verdict, which it leaves out beside the report, and does not praise its clicks", async () => {
    const { model, act } = await reviewing(clicks(["open", 12], ["open", 3]));
    await act("clicks");
    expect(model.story.report.waste).toBeUndefined();
    expect(model.commentary.verdict.text).toBe(model.story.verdict);
    expect(model.commentaryBesideReport.verdict).toBeUndefined();
  });

  it("names the number and the opened cell of a slow chord", async () => {
    // Two rows open at once. The safe cells of the third are opened at a steady pace, from the right.
    const layout = layoutOf(".".repeat(21), ".".repeat(21), "*..".repeat(7));
    const second = (column) => 21 + column - 1;
    const third = (column) => 42 + column - 1;
    const easy = [18, 17, 15, 14, 12, 11, 9, 8, 6, 5].map((column) => ["open", third(column)]);
    const steady = [["open", 0], ["open", third(21)], ["open", third(20)], ...easy, ["flag", third(4)]];
    const moves = steady.map(([action, cell], at) => ({ action, cell, timeMs: at * 300 }));
    const chord = { action: "chord", cell: second(4), timeMs: moves.at(-1).timeMs + 4300 };
    const { model } = await reviewing({ layout, moves: [...moves, chord] });
    expect(model.story.slowMoments).toMatchObject([{ cell: second(4), details: ["+4.0 s", "at 8.2 s"] }]);
    expect(model.story.slowMoments[0].text).toBe(
      "At 8.2 s, the cells around (2,4) were opened. That opened (3,3). It was right, but 4.0 s slower than usual.",
    );
  });

  it("sets a win beside the player's best games, and opens at an example of a habit", async () => {
    const board = solveInOrder({ width: 14, height: 12, mines: 32 }, 2, "a", { jumpsEvery: 5 });
    const app = fakeApp();
    const games = Array.from({ length: 12 }, (_, n) => {
      const replay = timeMoves({ baseMs: 100 + 50 * n, cellMs: 100 }, board, {}, `${n}`);
      const facts = { id: `g${n}`, startedAt: n, mode: "classic", unranked: [] };
      return { replay, summary: { ...facts, ...board.layout, ...score(replay) } };
    });
    await app.store.add(games);
    const model = new ReviewModel(app, games[11]);
    await model.load({ example: "needless-jumps" });
    const fastest = games.map(({ summary }) => summary.timeMs).sort((a, b) => a - b);
    expect(model.bestTime.timeMs).toBeCloseTo((fastest[0] + fastest[1] + fastest[2]) / 3);
    expect(model.commentary.verdict.text).toMatch(
      /there was a jump to .*, though .* was an easy move close by/,
    );
    expect([...model.picture.caption.marks.values()].sort()).toEqual(["played", "safe"]);
  });

  it("sets par beside the clicks of a win only", async () => {
    const { model } = await reviewing(clicks(["open", 12], ["open", 1]));
    expect(model.story.review.score.result).not.toBe("won");
    expect(model.story.report.clicks({ zini: 4, par: 4 }).map(({ label }) => label)).toEqual(["Clicks made"]);
  });

  it("explains an ordinary safe move only when asked", async () => {
    const { model, jobs, act } = await reviewing(clicks(["open", 12], ["open", 2]));
    await act("left");
    expect([model.commentary.remark.next, jobs]).toEqual(["why", ["review"]]);
    await act("hint");
    expect(model.commentary.remark.caption.text).toContain("(1,3) was safe");
  });

  it("marks wasted clicks, and plays the par solution and comes back", async () => {
    const replay = clicks(["open", 12], ["open", 12], ["flag", 1], ["open", 0], ["open", 2], ["open", 4]);
    const { app, model, jobs, act } = await reviewing(replay);
    await act("clicks");
    expect([marked(model, "wasted"), model.clickFigures.par]).toEqual([[12, 1], 4]);
    await act("next");
    expect(model.commentary.verdict.text).toBe("At 1.0 s, this click changed nothing.");

    await act("par");
    for (let frames = 0; frames < 20; frames++) {
      app.time.now += 200;
      model.catchUp();
    }
    expect([model.picture.board.status, model.commentary.verdict.text]).toEqual([
      "won",
      "Saper's solution takes 4 clicks. This game took 6.",
    ]);
    await act("par");
    expect([model.showsPar, model.playback.made, jobs]).toEqual([false, 1, ["review", "par"]]);
  });

  it("gives an abandoned game the time that the history has", async () => {
    const { model } = await reviewing(clicks(["open", 12]), { timeMs: 3383 });
    expect([model.story.report.mainFigures[0].value, model.playback.timeMs]).toEqual(["3.383 s", 3383]);
  });
});
