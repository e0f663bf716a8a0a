import { expect, it, vi } from "vitest";
import { ChallengeModel, challengeOf } from "../../src/app/friends/challenge.js";
import { GameShare } from "../../src/app/friends/game-share.js";
import { cellText } from "../../src/app/history/columns.js";
import { playModel } from "../../src/app/play/model.js";
import { ReviewModel } from "../../src/app/review/model.js";
import { gameArgument, parseGameLink } from "../../src/formats/replay/link.js";
import { dailyBoard } from "../../src/generator/deal.js";
import { CATALOGUES } from "../../src/i18n/catalogues.js";
import { describeNotes } from "../../src/wording/history.js";
import { fakeApp, givenBoard } from "../support/app.js";
import { layoutOf } from "../support/boards.js";

/** The first cell opens one of this board's three 3BV, and cells 3 and 4 are the others. */
const ROWS = ["..*..*"];

function linkOf(changes = {}) {
  const moves = [0, 3, 4].map((cell, at) => ({ timeMs: 2000 * at, action: "open", cell }));
  const game = { replay: { layout: layoutOf(...ROWS), moves }, start: 0, mode: "classic", startedAt: 1e12 };
  return `#game=${gameArgument({ ...game, name: "Ann", marks: [], ...changes })}`;
}

async function opened(app, link) {
  const model = new ChallengeModel(app);
  await model.open(link);
  return model;
}

async function open(app, cell, afterMs = 0) {
  app.time.now += afterMs;
  app.games.session.click({ action: "open", cell });
  await app.games.settled();
}

async function racing(app, link = linkOf()) {
  await (await opened(app, link)).race();
  const play = playModel(app);
  await play.raceFound;
  return play;
}

it("shows the rival at their real pace, says who won, and makes the link back", async () => {
  const app = fakeApp();
  const play = await racing(app);
  const percents = () => play.race.lanes().map(({ percent }) => percent);
  expect(percents()).toEqual([0, 0]);
  await open(app, 0);
  app.time.now += 2000;
  expect(percents()).toEqual([33, 66]);
  expect(play.race.lanes()[1].progress).toBe("66% cleared");
  await open(app, 3);
  await open(app, 4, 500);
  expect(play.commentary.verdict.text).toBe("You beat Ann by 1.500 s!");
  expect(play.commentary.verdict.title).toBe("You win!");
  expect(play.commands[0].label).toBe("Race again");

  const share = new GameShare(app, play.session.outcome.record);
  expect(share.isAskingName).toBe(true);
  await share.sign(" Bob ");
  expect(parseGameLink(share.link)).toMatchObject({ name: "Bob", marks: [] });
  expect(new GameShare(app, share.game).isAskingName).toBe(false);

  const anns = await opened(fakeApp(), `${linkOf()} ${share.link}`);
  expect(anns.table.map(({ game }) => game.summary.player)).toEqual(["Bob", "Ann"]);
});

it("keeps the game in progress, and knows the player's own link for their own", async () => {
  const app = fakeApp({ name: "Me" });
  app.games.start(givenBoard(["..*.*."]));
  await open(app, 0);
  const play = await racing(app);
  expect(await app.games.saved()).toHaveLength(1);

  await open(app, 0);
  await open(app, 2);
  const share = new GameShare(app, play.session.outcome.record);
  await share.makeLink();
  const own = await opened(app, share.link);
  expect([own.headline, own.canRace, own.table.length]).toEqual(["This is your own game", false, 2]);
});

it("marks a try that was made after watching", async () => {
  const app = fakeApp();
  new ReviewModel(app, (await opened(app, linkOf())).game);
  app.time.date += 1000;
  await racing(app);
  await open(app, 0);
  await open(app, 2);
  expect((await opened(app, linkOf())).ownTry.marks).toEqual(["known-board"]);
});

it("goes on with a race that was begun, whether it is still in play or saved", async () => {
  const app = fakeApp();
  const { session } = await racing(app);
  await open(app, 0);
  app.games.putAway();
  expect((await opened(app, linkOf())).raceLabel).toBe("Continue the race");
  expect((await racing(app)).session).toBe(session);
  expect(session.phase).toBe("playing");

  await app.games.switchTo(givenBoard(["..*.*."]));
  expect((await opened(app, linkOf())).raceLabel).toBe("Continue the race");
  const resumed = await racing(app);
  expect(resumed.session.record.summary.id).toBe(session.record.summary.id);
  await open(app, 3);
  await open(app, 4);
  expect(resumed.race.result).toMatch(/^You beat Ann/);
  expect((await opened(app, linkOf())).ownTry.marks).toEqual([]);
});

it("marks a try at a board that another window has begun, tells its sender, and ranks it last", async () => {
  const first = fakeApp();
  await racing(first);
  await open(first, 0);
  const second = fakeApp({ store: first.store });
  second.time.date += 1000;
  await vi.waitFor(async () => expect((await opened(second, linkOf())).advice).toMatch(/another window/));
  const play = await racing(second);
  for (const cell of [0, 3, 4]) await open(second, cell);

  const share = new GameShare(second, play.session.outcome.record);
  await share.sign("Ola");
  expect(share.seenNote).toMatch(/^You had seen this board/);
  const { table } = await opened(fakeApp(), `${linkOf()} ${share.link}`);
  expect(table.map(({ game, marks }) => [game.summary.player, marks])).toEqual([
    ["Ann", []],
    ["Ola", ["known-board"]],
  ]);
});

it("says on the table that a paste leads to which links could not be read, and whose game is left out", async () => {
  const app = fakeApp();
  const moves = [{ timeMs: 0, action: "open", cell: 0 }];
  const later = linkOf({ startedAt: 2e12, replay: { layout: layoutOf(...ROWS), moves } });
  await (await opened(app)).add(`${linkOf()} ${linkOf({ name: "Bob" }).slice(0, -3)} ${later}`);
  const model = challengeOf(app, app.navigation.current);
  await model.opened;
  expect(model.notice).toMatch(
    /^2 games added\. 1 link could not be read\. Link 2: this game link is cut short/,
  );
  expect(model.table).toHaveLength(1);
  expect(model.leftOut).toContain("a later game by Ann");
});

it("leads to the board that most pasted links are for, though a stray link comes last", async () => {
  const app = fakeApp();
  const stray = linkOf({
    replay: { layout: layoutOf(".*.."), moves: [{ timeMs: 0, action: "open", cell: 0 }] },
  });
  await (await opened(app, stray)).add(`${linkOf()} ${linkOf({ name: "Bob" })} ${stray}`);
  const model = challengeOf(app, app.navigation.current);
  await model.opened;
  expect(model.table).toHaveLength(2);
});

it("races today's real board as the player's daily game, and a forged one as a shared board", async () => {
  const daily = "2026-01-02";
  const { layout } = dailyBoard("easy", daily);
  const forged = layoutOf(...Array(6).fill("........"), "**......", "********");
  const originOf = async (board) => {
    const link = linkOf({ replay: { layout: board, moves: [] }, start: undefined, daily });
    return (await racing(fakeApp(), link)).session.setup.origin;
  };
  expect([await originOf(layout), await originOf(forged)]).toEqual(["daily", "given"]);
});

it("keeps the board's mode in a race, and names the friend in a list of games", async () => {
  const app = fakeApp();
  const link = linkOf({ mode: "no-guess" });
  expect((await racing(app, link)).session.setup.mode).toBe("no-guess");
  expect(cellText(CATALOGUES.en, "result", (await opened(app, link)).game.summary, 0)).toContain("Ann");
});

it("uses up the first try at today's board when a friend's game of it is watched", async () => {
  const app = fakeApp();
  const daily = "2026-01-02";
  const link = linkOf({
    replay: { layout: dailyBoard("easy", daily).layout, moves: [] },
    start: undefined,
    daily,
  });
  const claim = vi.spyOn(app.services, "claimDaily");
  new ReviewModel(app, (await opened(app, link)).game);
  await vi.waitFor(() => expect(claim).toHaveBeenCalledWith(daily, "easy"));
});

it("offers only to watch a fair game, and says what is wrong with a link that was cut", async () => {
  expect((await opened(fakeApp(), linkOf({ mode: "fair" }))).canRace).toBe(false);
  expect((await opened(fakeApp(), linkOf().slice(0, -3))).failure).toMatch(/^this game link is cut short/i);
});

it("says that a rival used hints before the race and after it, and who won when a reply is added", async () => {
  const app = fakeApp({ name: "Me" });
  const play = await racing(app, linkOf({ marks: ["hint"] }));
  expect(play.race.introduction).toBe("Ann cleared this board in 4.000 s (used hints)");
  await open(app, 0);
  await open(app, 3);
  await open(app, 4, 5000);
  expect(play.race.result).toBe("You cleared it, but Ann (used hints) was faster by 1.000 s.");
  expect(play.commentary.verdict.title).toBe("Finished!");

  const share = new GameShare(app, play.session.outcome.record);
  await share.makeLink();
  const shown = [];
  app.show = (screen) => shown.push(screen);
  await (await opened(app, share.link)).add(linkOf({ name: "Bob" }));
  const reply = await opened(app, `#game=${shown[0].link}`);
  expect([reply.headline, reply.invitation]).toEqual(["3 players on this board", "You are in place 3 of 3."]);
  expect(reply.aboutLink).toBe("You cleared it, but Bob was faster by 1.000 s.");
});

it("speaks of a friend's game as theirs, and does not drill its mistake as the player's own", async () => {
  const app = fakeApp();
  const moves = [0, 2].map((cell, at) => ({ timeMs: 2000 * at, action: "open", cell }));
  const { game } = await opened(
    app,
    linkOf({ replay: { layout: layoutOf(...ROWS), moves }, marks: ["hint"] }),
  );
  const review = new ReviewModel(app, game);
  await review.load();
  expect(review.commentary.verdict.text).toBe(
    "At 2.0 s, this cell was opened. The numbers showed a mine there.",
  );
  expect(describeNotes(app.messages, game.summary)).toBe("used hints");
  expect(review.drill).toEqual({ name: "drill", topic: "full" });
});

it("begins a race at the marked cell, wherever the first click lands", async () => {
  const app = fakeApp();
  const { session } = await racing(app);
  await open(app, 2);
  expect(session.phase).toBe("playing");
  expect(session.record.replay.moves).toMatchObject([{ action: "open", cell: 0 }]);
});

it.each([
  ["needless-guess", 0, /^There was a safe move/],
  ["forced-guess", undefined, /^Bad luck/],
])("calls a first click on a mine a %s when the marked start is %s", async (lossCause, start, text) => {
  const app = fakeApp();
  app.games.start({ kind: "given", board: { layout: layoutOf(...ROWS), start } });
  await open(app, 2);
  const { record, report } = app.games.session.outcome;
  expect(playModel(app).commentary.verdict.text).toMatch(text);
  expect(report.findings.lossCause).toBe(lossCause);
  expect(report.fatal.explanation?.safeCell).toBe(start);

  const review = new ReviewModel(app, record);
  await review.load();
  expect(review.story.review.moves).toMatchObject([{ verdict: lossCause }]);
});

it("counts a game once when it is sent again with a name", async () => {
  const links = [linkOf({ name: "" }), linkOf({ name: "Ola" })];
  const model = await opened(fakeApp(), links.join(" "));
  expect(model.table.map(({ game }) => game.summary.player)).toEqual(["Ola"]);
});

it("warns that only the start cell is safe on a given board, and not in a race", async () => {
  const app = fakeApp();
  app.games.start(givenBoard(ROWS, 0));
  expect(playModel(app).commentary.asides).toContain("Any other cell may be a mine.");
  expect((await racing(app)).commentary.asides).not.toContain("Any other cell may be a mine.");
});
