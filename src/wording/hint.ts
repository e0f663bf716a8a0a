import type { CellIndex } from "../board/size.js";
import type { Messages } from "../i18n/en/index.js";
import { type Hint, WHERE, WHETHER, WHY } from "../session/hint.js";
import { describeStep } from "./argument.js";
import { type Caption, cellName, cellNames, marking, sentences } from "./caption.js";
import { describeGuess } from "./guess.js";

const MAX_FLAGS_NAMED = 4;

/** The hint's present step. */
export function describeHint(messages: Messages, { position, advice, step }: Hint): Caption {
  const { hint: say, words } = messages;
  const name = (cell: CellIndex) => cellName(messages, position, cell);
  const names = (flags: readonly CellIndex[]) => cellNames(messages, position, flags, MAX_FLAGS_NAMED);
  const { wrongFlags, unprovenFlags } = advice;
  const doubted = unprovenFlags;
  const wrong = wrongFlags.length > 0 && say.wrongFlags(wrongFlags.length, names(wrongFlags));
  const unproven = unprovenFlags.length > 0 && say.unprovenFlags(unprovenFlags.length, names(unprovenFlags));

  if (advice.kind === "guess") {
    const { best, safest, exact } = advice;
    const text = sentences(
      say.noSafeMove,
      safest && say.safest(name(safest.cell), words.percent(safest.risk)),
      best ? describeGuess(messages, position, best) : position.mines === undefined && say.needsTotal,
      !exact && messages.play.estimated,
      unproven,
    );
    return { text, marks: marking({ doubted, guess: best ? [best.cell] : [] }) };
  }
  if (step === WHETHER) {
    return {
      text: sentences(say.safeExists, wrong && say.flagsAreWrong(wrongFlags.length)),
      marks: new Map(),
    };
  }
  if (step === WHERE) {
    return {
      text: sentences(say.safeAt(name(advice.cell)), wrong, unproven),
      marks: marking({ doubted, safe: [advice.cell], wrong: wrongFlags }),
    };
  }
  return describeStep(messages, position, advice.steps[step - WHY]);
}
