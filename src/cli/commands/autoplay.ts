import { availableParallelism } from "node:os";
import { Command } from "commander";
import { printable } from "../../base/text.js";
import { requireBoard } from "../../generator/limits.js";
import { Progress } from "../../terminal/progress.js";
import { type BoardFlags, chosenBoard, withBoardFlags } from "../boards/flags.js";
import { messagesFor, wholeNumber, withExamples } from "../flags.js";
import { note, printLines } from "../io.js";

const MAX_GAMES = 1_000_000_000;
const MAX_JOBS = 256;

interface Flags extends BoardFlags {
  readonly games: number;
  readonly jobs?: number;
  readonly json?: boolean;
  readonly each?: boolean;
}

export function command(): Command {
  return withExamples(withBoardFlags(new Command("autoplay")), [
    ["saper autoplay --level hard --mode classic --games 10000", "Ctrl-C reports the games so far"],
    ["saper autoplay --mode modern --games 5000 --seed a --json", "the same result every time"],
    ["saper autoplay --mode classic --games 100 --each --json", "each board and its result, to try a bot on"],
  ])
    .summary("let the solver play, and report its win rate")
    .description("let the solver play, and report its win rate")
    .requiredOption("--games <N>", "how many games to play", wholeNumber(1, MAX_GAMES))
    .option("--jobs <N>", "threads to play on (default: one for each core)", wholeNumber(1, MAX_JOBS))
    .option("--each", "before the total, print a line of JSON for each game")
    .option("--json", "print the result as JSON")
    .action(autoplay);
}

async function autoplay(flags: Flags, self: Command): Promise<void> {
  const { spec, mode } = chosenBoard(flags);
  requireBoard(spec, mode);
  const seed = flags.seed ?? (await import("../../generator/seed.js")).freshSeed();
  const { playSeries } = await import("../../node/threads/autoplay.js");
  const { guesses, words } = messagesFor(self);
  let [games, wins] = [0, 0];
  const summary = () => {
    const { winRate, standardError } = scoreOf(wins, games);
    return guesses.autoplay.score(
      wins,
      games,
      words.decimal(100 * winRate),
      words.decimal(100 * standardError),
    );
  };

  const progress = new Progress();
  const interrupt = new AbortController();
  process.once("SIGINT", () => interrupt.abort());
  const { jobs = availableParallelism(), each = false } = flags;
  const options = { jobs, withCodes: each, signal: interrupt.signal };
  try {
    for await (const batch of playSeries({ spec, mode, seed }, flags.games, options)) {
      games += batch.length;
      wins += batch.filter(({ result }) => result === "won").length;
      if (each) await printLines(batch.map((game) => JSON.stringify(game)));
      if (each && process.stdout.isTTY) continue;
      progress.update(() => `[${Math.floor((100 * games) / flags.games)}%] ${summary()}`);
    }
  } finally {
    progress.clear();
  }

  if (games < flags.games) note(guesses.autoplay.stopped(games, flags.games));
  await printLines(
    flags.json
      ? [JSON.stringify({ ...scoreOf(wins, games), ...spec, mode, seed })]
      : [guesses.autoplay.series(words.board(spec), words.modeNames[mode], printable(seed)), summary()],
  );
}

function scoreOf(wins: number, games: number) {
  if (games === 0) return { games, wins, winRate: 0, standardError: 0 };
  const winRate = wins / games;
  return { games, wins, winRate, standardError: Math.sqrt((winRate * (1 - winRate)) / games) };
}
