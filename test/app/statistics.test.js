import { expect, it } from "vitest";
import { StatisticsModel, statisticsOf } from "../../src/app/history/statistics.js";
import { LEVELS } from "../../src/board/levels.js";
import { historyView } from "../../src/terminal/screen/views/history.js";
import { fakeApp } from "../support/app.js";
import { layoutOf } from "../support/boards.js";

const layout = layoutOf("..*..");

/** Wins as release 1 stored them, with findings that lack today's figures. */
async function appWithWins(seconds) {
  const app = fakeApp();
  const records = seconds.map((time, at) => ({
    summary: {
      ...{ id: `g${at}`, startedAt: at + 1, width: 5, height: 1, mines: 1, mode: "classic" },
      ...{ result: "won", timeMs: time * 1000, bbbv: 2, unranked: [] },
    },
    replay: { layout, moves: [0, 4].map((cell) => ({ action: "open", cell, timeMs: cell * time * 250 })) },
  }));
  await app.store.add(records);
  await app.store.annotate(new Map(records.map(({ summary }) => [summary.id, { missed: ["satisfied"] }])));
  const reviewed = [];
  const { jobs } = app.services;
  const run = jobs.run.bind(jobs);
  app.services.jobs = { run: (name, replays) => reviewed.push(...replays) && run(name, replays) };
  return { app, reviewed, games: (await app.store.list()).games, model: new StatisticsModel(app) };
}

it("gives the full screen's tab the visit's own model, whose choices outlast another tab", async () => {
  const { app } = await appWithWins([9, 7, 8, 5, 6]);
  app.show({ name: "statistics" });
  const model = statisticsOf(app, app.navigation.current);
  const view = await historyView(app, app.navigation.current);
  await expect.poll(() => model.advice).toBeDefined();
  view.press({ name: "", action: "leap-left" });
  expect(model.shown.chart.at).toBe(3);

  const counted = model.statistics;
  for (const name of ["1", "3"]) view.press({ name });
  await expect.poll(() => model.statistics).not.toBe(counted);
  expect(model.shown.chart.at).toBe(3);
});

it("reviews earlier games once, with progress, and goes on from where it was stopped", async () => {
  const { app, model, games, reviewed } = await appWithWins(Array(120).fill(5));
  app.onChange = () => {
    if (!(model.updating?.done >= 25)) return;
    expect([model.advice, model.updating.total, model.main.length]).toEqual([undefined, 120, 1]);
    model.stop();
  };
  await model.show(games);
  expect(reviewed.length).toBeLessThan(120);

  app.onChange = () => {};
  await model.show(games);
  await model.show(games);
  expect(reviewed.length).toBe(120);
  expect(model.advice.text).toMatch(/^Play 10 more games/);
  expect(model.shown.report.stats.missed).toEqual([]);
  expect(model.shown.chart.figures.options.map(({ label }) => label)).toEqual([
    "Time",
    "Speed",
    "Efficiency",
  ]);
});

it("lists the board that was played most first", async () => {
  const { model, games } = await appWithWins([5, 6, 7]);
  await model.show(games.map((game, at) => ({ ...game, ...(at === 0 ? LEVELS.easy : LEVELS.hard) })));
  expect(model.mostPlayedFirst.map(({ report }) => report.games.length)).toEqual([2, 1]);
});

it("still shows the figures where the reviews cannot be stored", async () => {
  const { app, model, games } = await appWithWins([5, 4]);
  app.store.annotate = () => Promise.reject(new Error("the disk is full"));
  await model.show(games);
  expect(model.problem).toMatch(/try again: the disk is full/);
  expect(model.shown.chart.figures.options).toHaveLength(3);
});

it("goes from win to win and from best to best, opens the chosen game, and keeps its place", async () => {
  const { app, model, games } = await appWithWins([9, 10, 7, 8, 8, 5, 6]);
  await model.show(games);
  const after = (action) => model.shown.act(action) ?? model.shown.chart.at;
  const actions = [
    "next-win",
    "previous-best",
    "previous-best",
    "previous-win",
    "next-best",
    "first-win",
    "previous-win",
    "next-best",
  ];
  expect(actions.map(after)).toEqual([6, 5, 2, 1, 2, 0, 0, 2]);
  expect(model.shown.chart.text).toMatch(/7.000 s, a new best \(typical then: 9.000 s\)/);

  model.shown.chart.figures.options[1].choose();
  await model.show(games);
  expect(model.shown.chart).toMatchObject({ at: 2, trend: { figure: "speed" } });
  await model.shown.act("review");
  expect(app.shown).toMatchObject([{ name: "review", game: { summary: { id: "g2" } } }]);
});
