import { describe, expect, it } from "vitest";
import { HistoryModel } from "../../src/app/history/model.js";
import { makeQuery, parseQuery } from "../../src/app/history/query.js";
import { HistoryTransfer } from "../../src/app/history/transfer.js";
import { KeepChoice } from "../../src/app/review/keep-choice.js";
import { LEVELS } from "../../src/board/levels.js";
import { UNKNOWN_DATE } from "../../src/history/record.js";
import { localDate } from "../../src/wording/history.js";
import { smallWin, summaryOf } from "../history/games.js";
import { fakeApp } from "../support/app.js";

async function opened(options) {
  const app = fakeApp(options);
  const daysAgo = (days) => app.time.date - days * 86_400_000;
  const games = [
    { id: "old", startedAt: daysAgo(40), timeMs: 5000, bbbv: 5 },
    { id: "hard", startedAt: daysAgo(6), ...LEVELS.hard, timeMs: 60_000, bbbv: 180, unranked: ["imported"] },
    { id: "lost", startedAt: daysAgo(1), result: "lost", timeMs: 100 },
  ].map((changes) => ({ summary: summaryOf(changes) }));
  await app.store.add([...games, smallWin({ id: "today", startedAt: daysAgo(0) })]);
  const model = new HistoryModel(app);
  await model.load();
  return { app, model };
}

const choose = ({ options }, label) => options.find((option) => option.label === label).choose();
const listed = (model) => model.sections.map(({ games }) => games.map(({ id }) => id).join(" "));

it("ranks by time, 3BV/s or efficiency, without flags, and with imported games if they are wanted", async () => {
  const app = fakeApp();
  const games = {
    quick: [
      { timeMs: 4000, bbbv: 4 },
      { clicks: 8, flags: 0 },
    ],
    swift: [
      { timeMs: 5000, bbbv: 20 },
      { clicks: 25, flags: 3 },
    ],
    tidy: [
      { timeMs: 9000, bbbv: 18 },
      { clicks: 18, flags: 0 },
    ],
    replay: [
      { timeMs: 3000, bbbv: 3, importedFrom: "avf", unranked: ["imported"] },
      { clicks: 9, flags: 0 },
    ],
    cheat: [
      { timeMs: 1, bbbv: 3, importedFrom: "avf", unranked: ["imported", "cheat"] },
      { clicks: 1, flags: 0 },
    ],
  };
  for (const [id, [facts, found]] of Object.entries(games)) {
    await app.store.add([{ summary: summaryOf({ id, ...facts }) }]);
    await app.store.annotate(new Map([[id, { missed: [], solvedBbbv: facts.bbbv, ...found }]]));
  }
  const model = new HistoryModel(app);
  await model.load();
  const listed = async (text) => {
    model.show(parseQuery(text));
    await model.ready();
    expect(makeQuery(model.query)).toBe(text);
    return model.sections.flatMap(({ games }) => games.map(({ id }) => id)).join(" ");
  };
  expect(await listed("")).toBe("quick swift tidy");
  expect(await listed("by-speed")).toBe("swift tidy quick");
  expect(await listed("by-efficiency")).toBe("tidy swift quick");
  expect(await listed("imported,nf")).toBe("replay quick tidy");
  expect(await listed("all,efficiency")).toBe("tidy swift quick replay");
});

describe("History", () => {
  it("says that it is loading, and then why it is empty or could not be read", async () => {
    const app = fakeApp();
    const model = new HistoryModel(app);
    expect([model.isLoading, model.emptyText]).toEqual([true, "Reading the history…"]);
    await model.load();
    expect([model.isLoading, model.emptyText]).toEqual([false, expect.stringMatching(/^No games yet/)]);
    app.store.backend.read = () => Promise.reject(new Error("no disk"));
    await model.load();
    expect(model.problems).toEqual(["No disk"]);
  });

  it("ranks, sorts and filters", async () => {
    const { model } = await opened();
    expect(listed(model)).toEqual(["old", "today"]);
    choose(model.choices.list, "All games");
    expect(listed(model)).toEqual(["today lost hard old"]);
    choose(model.choices.order, "Fastest wins");
    expect(listed(model)).toEqual(["today old hard"]);
    choose(model.choices.order, "Best speed");
    choose(model.choices.period, "Last 7 days");
    expect(listed(model)).toEqual(["hard today"]);
    choose(model.choices.level, "Easy");
    expect([listed(model), model.emptyText]).toEqual([[], "No wins to list."]);
  });

  it("leads from an empty ranking to the imported wins", async () => {
    const { model } = await opened();
    expect(model.shortcut).toBeUndefined();
    choose(model.choices.level, "Hard");
    expect(model.emptyText).toMatch(/^All your best times are from imported games/);
    model.shortcut.choose();
    expect(model.query).toMatchObject({ list: "ranking", imported: true });
    expect(listed(model)).toEqual(["hard"]);

    choose(model.choices.level, "Every level");
    choose(model.choices.list, "All games");
    expect(listed(model)).toEqual(["today lost hard old"]);
  });

  it("ranks imported games beside the player's own after an import", async () => {
    const { model } = await opened();
    expect(listed(model)).not.toContain("hard");
    model.showImported();
    expect(listed(model)).toContain("hard");
  });

  it("starts the player's own dates at the first game whose date is known", async () => {
    const { app, model } = await opened();
    await app.store.add([{ summary: summaryOf({ id: "undated", startedAt: UNKNOWN_DATE }) }]);
    await model.load();
    model.choices.chooseDates();
    expect(model.query.since).toBe(localDate(app.time.date - 40 * 86_400_000));
  });

  it("writes what it shows as text, and passes over nonsense there", async () => {
    const { model } = await opened();
    expect(makeQuery(model.query)).toBe("");
    model.show({ list: "all", order: "speed", level: "custom" });
    model.choices.chooseDates();
    expect([model.choices.period.chosen, model.games.length]).toEqual([-1, 1]);
    expect(parseQuery(makeQuery(model.query))).toEqual(model.query);
    expect(parseQuery("x,from-2026-02-31,,")).toEqual(parseQuery(""));
  });

  it("leaves a removed game in its place until the list changes, and restores it", async () => {
    const { app, model } = await opened();
    const [game] = model.sections[0].games;
    await model.toggleRemoved(game);
    expect([listed(model), model.isRemoved(game)]).toEqual([["old", "today"], true]);
    expect((await app.store.list()).removed).toEqual([game]);
    model.show({ list: "all", order: "removed" });
    expect([listed(model), model.games.length]).toEqual([["old"], 3]);
    await model.toggleRemoved(game);
    await model.load();
    expect([listed(model), model.games.length]).toEqual([[], 4]);
  });

  it("opens a game's review, or says why it cannot", async () => {
    const { app, model } = await opened();
    const notices = [];
    for (const game of model.games) notices.push((await model.review(game)) ?? model.notice);
    expect(notices).toMatchObject(
      [/damaged/, /damaged/, /Only this game's time/]
        .map((pattern) => expect.stringMatching(pattern))
        .concat(undefined),
    );
    expect(app.shown).toMatchObject([{ name: "review", game: { summary: { id: "today" } } }]);
  });

  it("imports its own export elsewhere, as a guest's, and tells of faults in the player's language", async () => {
    let text = "";
    await new HistoryTransfer((await opened()).app).export((piece) => {
      text += piece;
    });
    const app = fakeApp({ language: "pl" });
    const transfer = new HistoryTransfer(app);
    transfer.isGuest = true;
    const lines = await transfer.import(
      [
        {
          name: "x",
          read: async function* () {
            yield Buffer.from(`${text}{`);
          },
        },
      ],
      1,
    );
    expect(lines).toEqual([
      "x: dodano 4 gry, w tym jako cudze: 4, nie odczytano 1 linii.",
      expect.stringMatching(/^x: linia 5: zapis/),
    ]);
    expect((await app.store.list()).games.map(({ unranked }) => unranked.at(-1))).toEqual(
      Array(4).fill("guest"),
    );
    expect([transfer.isGuest, transfer.progress]).toEqual([false, undefined]);
  });
});

it("an opened replay is stored only by choice", async () => {
  const app = fakeApp();
  const game = smallWin({ origin: "imported", unranked: ["imported"] });
  const [first, second] = [new KeepChoice(app, game), new KeepChoice(app, game)];
  await first.load();
  expect((await app.store.list()).games).toEqual([]);
  await first.choices[1].choose();
  await second.load();
  expect((await app.store.list()).games).toMatchObject([{ unranked: ["imported", "guest"] }]);
  expect([first.choices, second.choices, second.notice]).toEqual([[], [], undefined]);
});

it("does not say that there are no best times when there are imported ones", async () => {
  const { model } = await opened();
  choose(model.choices.level, "Hard");
  expect(model.emptyText).toMatch(/^All your best times are from imported games/);
});
