import { expect, it } from "vitest";
import { filterGames } from "../../src/history/queries/filter.js";
import { reportOnDay, statistics } from "../../src/history/queries/stats.js";
import { trendsOf } from "../../src/history/queries/trend.js";
import { UNKNOWN_DATE } from "../../src/history/record.js";
import { recordOfReplay } from "../../src/history/transfer/from-replay.js";
import { CATALOGUES } from "../../src/i18n/catalogues.js";
import { describeDate } from "../../src/wording/history.js";
import { layoutOf } from "../support/boards.js";
import { summaryOf } from "./games.js";

it("does not take a replay with no date for a game of today", () => {
  const replay = { layout: layoutOf("..*"), moves: [{ timeMs: 0, action: "open", cell: 0 }] };
  const { summary } = recordOfReplay({ kind: "game", format: "mvf", replay });
  expect(describeDate(CATALOGUES.en, summary)).toBe("date unknown");
  expect(reportOnDay(statistics([summary], new Map()), Date.now())).toEqual([]);
});

it("leaves an undated game out of charts and periods, which would otherwise reach back to 1970", () => {
  const dates = [UNKNOWN_DATE, Date.UTC(2026, 0, 10), Date.UTC(2026, 0, 20)];
  const games = dates.map((startedAt, at) => summaryOf({ id: `g${at}`, startedAt }));
  const [{ points }] = trendsOf(games.map((game) => ({ game })));
  expect(points.map(({ game }) => game.id)).toEqual(["g1", "g2"]);
  expect(filterGames(games, { until: "2026-01-15" }).map(({ id }) => id)).toEqual(["g1"]);
  expect(filterGames(games, {})).toEqual(games);
});
