import { expect, it } from "vitest";
import { reportOnDay, statistics } from "../../src/history/queries/stats.js";
import { recordOfReplay } from "../../src/history/transfer/from-replay.js";
import { CATALOGUES } from "../../src/i18n/catalogues.js";
import { describeDate } from "../../src/wording/history.js";
import { layoutOf } from "../support/boards.js";

it("does not take a replay with no date for a game of today", () => {
  const replay = { layout: layoutOf("..*"), moves: [{ timeMs: 0, action: "open", cell: 0 }] };
  const { summary } = recordOfReplay({ kind: "game", format: "mvf", replay });
  expect(describeDate(CATALOGUES.en, summary)).toBe("date unknown");
  expect(reportOnDay(statistics([summary], new Map()), Date.now())).toEqual([]);
});
