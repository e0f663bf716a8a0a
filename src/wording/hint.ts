import type { CellIndex } from "../board/size.js";
import type { Messages } from "../i18n/en/index.js";
import { type Hint, WHERE, WHETHER, WHY } from "../session/hint.js";
import { describeStep } from "./argument.js";
import { type Caption, cellName, cellNames, inBothForms, marking, sentences } from "./caption.js";
import { describeGuess } from "./guess.js";

const MAX_FLAGS_NAMED = 4;

/** The hint's present step. */
export function describeHint(messages: Messages, { position, advice, step }: Hint): Caption {
  const { hint: say, words } = messages;
  const { wrongFlags: wrong, unprovenFlags: doubted } = advice;
  const name = (cell: CellIndex) => cellName(messages, position, cell);
  const names = (flags: readonly CellIndex[], namesCells: boolean) =>
    namesCells ? cellNames(messages, position, flags, MAX_FLAGS_NAMED) : undefined;
  const doubts = (namesCells: boolean, besidesWrong: boolean) =>
    doubted.length > 0 && say.unprovenFlags(doubted.length, names(doubted, namesCells), besidesWrong);

  if (advice.kind === "guess") {
    const { best, safest, exact } = advice;
    const forms = inBothForms((namesCells) =>
      sentences(
        say.noSafeMove,
        // The board marks only the best guess, whose reason gives the safest cell's chance.
        safest && (namesCells || !best) && say.safest(name(safest.cell), words.percent(safest.risk)),
        best && describeGuess(messages, position, best, namesCells),
        !exact && messages.play.estimated,
        doubts(namesCells, false),
      ),
    );
    return { ...forms, marks: marking({ doubted, guess: best ? [best.cell] : [] }) };
  }
  if (step === WHETHER) {
    const text = sentences(say.safeExists, wrong.length > 0 && say.flagsAreWrong(wrong.length));
    return { text, marks: new Map() };
  }
  if (step === WHERE) {
    const forms = inBothForms((namesCells) =>
      sentences(
        say.safeAt(namesCells ? name(advice.cell) : undefined),
        wrong.length > 0 && say.wrongFlags(wrong.length, names(wrong, namesCells)),
        doubts(namesCells, wrong.length > 0),
      ),
    );
    return { ...forms, marks: marking({ doubted, safe: [advice.cell], wrong }) };
  }
  return describeStep(messages, position, advice.steps[step - WHY]);
}
