import { once } from "node:events";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { playOut } from "../../src/autoplay/play-out.js";
import { boardOf } from "../../src/autoplay/series.js";
import { LEVELS } from "../../src/board/levels.js";
import { makeCode } from "../../src/formats/board/code.js";
import { Game } from "../../src/game/game.js";
import { dealAtRandom } from "../../src/generator/random-layout.js";
import { bestMove } from "../../src/solver/guess/best-move.js";
import { saper, startSaper } from "../support/cli.js";

function playMoveByMove(layout) {
  const game = new Game(layout);
  let guesses = 0;
  while (game.status === "playing") {
    const { cell, risk } = bestMove(game.position());
    if (risk > 0) guesses++;
    game.apply({ action: "open", cell });
  }
  return { result: game.status, guesses };
}

function outcomeOf(series, game) {
  const { layout, start } = boardOf(series, game);
  return playOut(layout, start);
}

const autoplay = (flags) => saper(["autoplay", ...flags.split(" ")]);

describe("playing a game out", () => {
  it("ends as asking bestMove for every move does", () => {
    const spec = { width: 12, height: 9, mines: 22 };
    const layouts = Array.from({ length: 150 }, (_, game) =>
      dealAtRandom({ spec, mode: "classic", start: 0, seed: String(game) }),
    );
    const results = layouts.map((layout) => playOut(layout, 0));
    expect(results).toEqual(layouts.map(playMoveByMove));
    expect(new Set(results.map(({ result }) => result)).size).toBe(2);
  });

  it("wins every no-guess game", () => {
    const series = { spec: LEVELS.hard, mode: "no-guess", seed: "fair" };
    for (let game = 1; game <= 20; game++)
      expect(outcomeOf(series, game)).toEqual({ result: "won", guesses: 0 });
  });
});

describe("saper autoplay", () => {
  it("plays the seed's games, on any number of threads", () => {
    const series = { spec: LEVELS.easy, mode: "classic", seed: "s" };
    // Enough for a single thread to be given more than one batch.
    const games = 90;
    const each = Array.from({ length: games }, (_, i) => i + 1).map((game) => ({
      game,
      ...outcomeOf(series, game),
      code: makeCode(boardOf(series, game)),
    }));
    const wins = each.filter(({ result }) => result === "won").length;
    const winRate = wins / games;
    const expected = { games, wins, winRate, standardError: Math.sqrt((winRate * (1 - winRate)) / games) };
    for (const jobs of [1, 3]) {
      const { stdout } = autoplay(`--mode classic --seed s --games ${games} --jobs ${jobs} --json --each`);
      const lines = stdout.trim().split("\n").map(JSON.parse);
      expect(lines.pop()).toMatchObject(expected);
      expect(lines).toEqual(each);
    }
  });

  it("reports the seed that it picked", () => {
    const { stdout } = autoplay("--mode modern --games 30");
    const [, seed] = /seed (\S+)\nWon \d+ of 30 games: [\d.]+% ± /.exec(stdout);
    expect(autoplay(`--mode modern --games 30 --seed ${seed}`).stdout).toBe(stdout);
  });

  it("refuses what it cannot play", () => {
    expect(autoplay("--games 0").status).toBe(2);
    expect(autoplay("--level hard").stderr).toContain("--games");
    expect(autoplay("--size 5x5 --mines 25 --mode classic --games 1")).toMatchObject({
      status: 1,
      stdout: "",
    });
  });

  it.skipIf(process.platform === "win32")(
    "reports the games so far on Ctrl-C",
    { timeout: 60_000 },
    async () => {
      // Nothing shows when play has begun, so a signal that came too soon is tried again later.
      let report = { games: 0 };
      for (let wait = 500; report.games === 0; wait *= 2) {
        const child = startSaper("autoplay --mode classic --games 100000000 --jobs 1 --json".split(" "));
        const ending = Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
        await setTimeout(wait);
        child.kill("SIGINT");
        const [stdout, stderr, [status]] = await ending;
        if (status === null) continue;
        report = JSON.parse(stdout);
        expect(stderr).toContain(`Stopped after ${report.games} of 100000000 games`);
      }
      expect(report.winRate).toBe(report.wins / report.games);
    },
  );
});
