import { SaperError } from "../base/error.js";
import { type Layout, makeLayout } from "../board/layout.js";
import { cellCount } from "../board/size.js";
import { isStrip } from "./limits.js";
import { type DealRequest, Deck, dealAtRandom } from "./random-layout.js";
import { repair } from "./repair.js";
import { packStrip } from "./strip.js";
import { Trial } from "./trial.js";

/** Lays the mines. A request that cannot be met throws; it never gets a board of another kind. */
export function deal(request: DealRequest, onProgress?: (fraction: number) => void): Layout {
  if (request.mode !== "no-guess") return dealAtRandom(request);
  const { spec, start } = request;
  const deck = new Deck(request);
  const trial = new Trial(spec, start);
  for (let tries = 20_000 / cellCount(spec); tries >= 1; tries--) {
    deck.scatter(trial.mined);
    trial.restart();
    if (trial.playPatterns()) return makeLayout(spec, trial.mined);
  }
  if (isStrip(spec)) return makeLayout(spec, packStrip(spec, start, deck.random));
  deck.scatter(trial.mined);
  const rounds = 10_000_000 / cellCount(spec);
  for (let round = 0; round < rounds; round++) {
    if (repair(trial, deck) === 0) return makeLayout(spec, trial.mined);
    onProgress?.(round / rounds);
  }
  throw new SaperError(
    "impossible-board",
    "no fair board was found. Ask for fewer mines, or for modern mode.",
  );
}
