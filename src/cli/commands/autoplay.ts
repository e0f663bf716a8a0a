import { availableParallelism } from "node:os";
import { Command } from "commander";
import type { WinRate } from "../../autoplay/score.js";
import { printable } from "../../base/text.js";
import { requireBoard } from "../../generator/limits.js";
import { Progress } from "../../terminal/progress.js";
import { type BoardFlags, chosenBoard, withBoardFlags } from "../board-flags.js";
import { messagesFor, wholeNumber, withExamples } from "../flags.js";
import { note, printLines } from "../io.js";

const MAX_GAMES = 1_000_000_000;
const MAX_JOBS = 256;

interface Flags extends BoardFlags {
  readonly games: number;
  readonly jobs?: number;
  readonly json?: boolean;
}

export function command(): Command {
  return withExamples(withBoardFlags(new Command("autoplay")), [
    ["saper autoplay --level hard --mode classic --games 10000", "Ctrl-C reports the games so far"],
    ["saper autoplay --mode modern --games 5000 --seed a --json", "the same result every time"],
  ])
    .summary("let the solver play, and report its win rate")
    .description("let the solver play, and report its win rate")
    .requiredOption("--games <N>", "how many games to play", wholeNumber(1, MAX_GAMES))
    .option("--jobs <N>", "threads to play on (default: one for each core)", wholeNumber(1, MAX_JOBS))
    .option("--json", "print the result as JSON")
    .action(autoplay);
}

async function autoplay(flags: Flags, self: Command): Promise<void> {
  const { spec, mode } = chosenBoard(flags);
  requireBoard(spec, mode);
  const seed = flags.seed ?? (await import("../../generator/seed.js")).freshSeed();
  const { playSeries } = await import("../../node/threads/autoplay.js");
  const { guesses, words } = messagesFor(self);
  const summary = ({ wins, games, winRate, standardError }: WinRate) =>
    guesses.autoplay.score(wins, games, words.decimal(100 * winRate), words.decimal(100 * standardError));

  const progress = new Progress();
  const interrupt = new AbortController();
  process.once("SIGINT", () => interrupt.abort());
  const score = await playSeries({ spec, mode, seed }, flags.games, {
    jobs: flags.jobs ?? availableParallelism(),
    signal: interrupt.signal,
    onProgress: (sofar) =>
      progress.update(() => `[${Math.floor((100 * sofar.games) / flags.games)}%] ${summary(sofar)}`),
  }).finally(() => progress.clear());

  if (score.games < flags.games) note(guesses.autoplay.stopped(score.games, flags.games));
  await printLines(
    flags.json
      ? [JSON.stringify({ ...score, ...spec, mode, seed })]
      : [guesses.autoplay.series(words.board(spec), words.modes[mode], printable(seed)), summary(score)],
  );
}
