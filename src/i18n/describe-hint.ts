import { type Hint, WHERE, WHETHER, WHY } from "../session/hint.js";
import { type Caption, cellName, conclusionFirst, marking, proofCaption, sentences } from "./caption.js";
import { describeGuess } from "./describe-guess.js";
import type { Messages } from "./en/index.js";

/** The hint's present step. */
export function describeHint(messages: Messages, { position, advice, step }: Hint): Caption {
  const say = messages.play.hint;
  const name = (cell: number) => cellName(messages, position, cell);
  const { wrongFlags, unprovenFlags } = advice;
  const doubted = [...wrongFlags, ...unprovenFlags];
  const wrong = wrongFlags.length > 0 && say.wrongFlags(wrongFlags.map(name));
  const unproven = unprovenFlags.length > 0 && say.unprovenFlags(unprovenFlags.map(name));

  if (advice.kind === "guess") {
    const { best, safest, exact } = advice;
    const text = sentences(
      say.noSafeMove,
      safest && say.safest(name(safest.cell), messages.words.percent(safest.risk)),
      describeGuess(messages, position, best),
      !exact && messages.play.estimated,
      unproven,
    );
    return { text, marks: marking({ doubted, guess: [best.cell] }) };
  }
  if (step === WHETHER)
    return { text: sentences(say.safeExists, wrong && say.aFlagIsWrong), marks: new Map() };
  if (step === WHERE) {
    return {
      text: sentences(say.safeAt(name(advice.cell)), wrong, unproven),
      marks: marking({ doubted, safe: [advice.cell] }),
    };
  }
  return proofCaption(messages, position, conclusionFirst(advice.proofs)[step - WHY]);
}
