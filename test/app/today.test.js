import { afterEach, describe, expect, it, vi } from "vitest";
import { playModel } from "../../src/app/play/model.js";
import { TodayModel } from "../../src/app/today/model.js";
import { dailyBoard } from "../../src/generator/deal.js";
import { ANSWERS } from "../../src/training/log.js";
import { RUSH_ANSWERS } from "../../src/training/rush/runs.js";
import { fakeApp } from "../support/app.js";

const DAY_MS = 86_400_000;

afterEach(() => vi.unstubAllEnvs());

async function open(app) {
  const model = new TodayModel(app);
  await model.refresh();
  return model;
}

/** Opens the first cell of the easy board of the day on show. What it returns ends the game. */
async function begin(app, model) {
  const { layout, start } = dailyBoard("easy", model.date);
  await model.play("easy");
  const { control, session } = playModel(app);
  control.move("open", start);
  await app.games.settled();
  return async (result) => {
    app.time.now += 12_300;
    const isWanted = (cell) => layout.mined[cell] === Number(result === "lost");
    for (const cell of [...layout.mined.keys()].filter(isWanted)) {
      if (session.board.face(cell) === "covered") control.move("open", cell);
    }
    await app.games.settled();
    await model.refresh();
    return session.outcome.record.summary;
  };
}

const play = async (app, model, result) => (await begin(app, model))(result);
const statesOf = (model) => model.weeks.flat().flatMap((day) => day?.state ?? []);

describe("Today", () => {
  it("counts a win at any try, moves on at midnight, and shows the days won, lost and missed", async () => {
    const app = fakeApp();
    const model = await open(app);
    await play(app, model, "lost");
    expect([model.streak, model.boards[0].invitation]).toEqual([0, "Try again"]);
    app.time.date += 1000;
    await play(app, model, "won");
    expect([model.streak, model.boards[0].detail]).toEqual([1, "Won in 12.3 s, try 2"]);

    app.time.date += DAY_MS;
    expect([model.date, model.streak, model.boards[0].state]).toEqual(["2026-01-03", 1, "new"]);
    await play(app, model, "lost");
    app.time.date += 2 * DAY_MS;
    expect(model.streak).toBe(0);
    expect(statesOf(model).slice(0, 6)).toEqual(["open", "won", "lost", "missed", "open", "future"]);
    expect(model.weeks[0].map((day) => day?.number)).toEqual([undefined, undefined, undefined, 1, 2, 3, 4]);
  });

  it("gives a game that was begun before midnight and won after to the day that it began", async () => {
    const app = fakeApp();
    app.time.date += DAY_MS - 1000;
    const model = await open(app);
    const finish = await begin(app, model);
    expect(model.boards[0].invitation).toBe("Continue");
    app.time.date += 60_000;
    expect((await finish("won")).unranked).toEqual([]);
    expect([model.date, model.streak, model.isTodayWon]).toEqual(["2026-01-03", 1, false]);
  });

  it("plays an earlier day's board unranked and outside the streak, and no later day's", async () => {
    const app = fakeApp();
    const model = await open(app);
    model.pick("2026-01-03");
    expect(model.date).toBe("2026-01-02");
    model.pick("2026-01-01");
    expect(await play(app, model, "won")).toMatchObject({ daily: "2026-01-01", unranked: ["daily-late"] });
    expect([model.streak, statesOf(model)[0]]).toEqual([0, "won-later"]);
    await model.review(model.boards[0].tried);
    expect(app.shown.at(-1)).toMatchObject({ name: "review", game: { summary: { daily: "2026-01-01" } } });
    model.turnMonth(-1);
    expect([model.date, model.monthName]).toEqual(["2026-01-01", "December 2025"]);
    model.turnMonth(1);
    expect([model.monthName, model.canTurnMonth(1)]).toEqual(["January 2026", false]);
  });

  it.each([
    ["Pacific/Kiritimati", "14:00"],
    ["America/Los_Angeles", "16:00"],
    ["Asia/Kathmandu", "05:45"],
  ])("has the same day in %s, and says when the next begins there", async (zone, time) => {
    vi.stubEnv("TZ", zone);
    const app = fakeApp();
    app.time.date += 22.5 * 3_600_000;
    const model = await open(app);
    expect([model.date, model.note]).toEqual([
      "2026-01-02",
      `New boards come at ${time} your time, in 1 h 30 min.`,
    ]);
  });

  it("gives a line for a chat with the date, the level, the result, the streak and the game's link", async () => {
    const app = fakeApp();
    const model = await open(app);
    await play(app, model, "won");
    expect(await model.chatLine(model.boards[0].tried)).toMatch(
      /^Saper daily 2026-01-02, Easy: Won in 12\.3 s\. Streak: 1 day\. \S+#game=\S+$/,
    );
  });

  it("says after a loss that the board can be tried again", async () => {
    const app = fakeApp();
    await play(app, await open(app), "lost");
    expect(playModel(app).commentary.asides).toEqual(["You can try this board again from Today."]);
  });

  it("does not deny a streak that it cannot read", async () => {
    const app = fakeApp();
    await play(app, await open(app), "won");
    vi.spyOn(app.store, "list").mockRejectedValueOnce(new Error("gone"));
    const model = await open(app);
    expect(model.streakText.title).toBe("Your streak can't be shown");
    await model.refresh();
    expect(model.streakText.title).toBe("1 day in a row");
  });

  it("shows today's Rush as done only when its time is up", async () => {
    const app = fakeApp();
    const run = { startedAt: app.time.date, seed: "2026-01-02", isSeedGiven: true };
    const answer = { pattern: "1-1", cell: 0, isRight: true, elapsedMs: 0 };
    await app.store.put(RUSH_ANSWERS, [["run.0", { ...run, ...answer }]]);
    const model = await open(app);
    expect(model.entries).toMatchObject([{ detail: "In progress", isDone: false }]);
    app.time.date += 181_000;
    expect(model.entries).toMatchObject([
      { detail: "You solved 1", isDone: true },
      { label: "Another Rush" },
    ]);
  });

  it("offers today's Rush, and the drills only when some are due", async () => {
    const app = fakeApp();
    const answer = { at: app.time.date, topic: "1-1", isRight: false, timeMs: 1000 };
    await app.store.put(ANSWERS, [["a", answer]]);
    expect((await open(app)).entries).toMatchObject([
      { to: { name: "rush", seed: "2026-01-02" }, isDone: false },
    ]);
    app.time.date += DAY_MS;
    expect((await open(app)).entries[1]).toMatchObject({
      detail: "1 pattern to go over",
      to: { name: "drill" },
    });
  });
});
