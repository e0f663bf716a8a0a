import type { Position } from "../board/position.js";
import { type CellIndex, neighbours, type Size } from "../board/size.js";
import { playBack, type Replay } from "../game/replay.js";
import type { Messages } from "../i18n/en/index.js";
import type { JudgedMove } from "../review/review.js";
import type { Step } from "../solver/proofs/argument.js";
import { describeStep } from "./argument.js";
import { type Caption, cellName, cellNames, inBothForms, marking, sentences } from "./caption.js";
import { describeFairLoss } from "./fair.js";
import { describeGuess } from "./guess.js";

/** A loss is not put down to luck if the best guess's chance of a mine was lower by this much. */
const MUCH_SAFER = 0.1;

/** Why the game was lost, in a sentence. Beside a drawn board it need not name the cells. */
export function describeLoss(messages: Messages, size: Size, fatal: JudgedMove, namesCells = true): string {
  const { explanation: say, words } = messages;
  const name = (cell: CellIndex) => (namesCells ? cellName(messages, size, cell) : undefined);
  const cell = name(fatal.subject);
  const cause = fatal.verdict === "safe" ? "blunder" : fatal.verdict;
  const flags = flagsTrusted(size, fatal);
  const names = namesCells && flags.length > 0 ? cellNames(messages, size, flags) : undefined;
  const chord = fatal.action === "chord" && say.chordOnWrongFlags(name(fatal.cell), flags.length, names);
  if (fatal.decidedBy === "verdict") {
    const wasGuess = chord && isNeedlessFairGuess(fatal);
    const opening = wasGuess ? messages.fair.chordWasAGuess(name(fatal.cell)) : chord;
    return sentences(opening, describeFairLoss(messages, size, fatal, namesCells));
  }
  if (fatal.isFiftyFifty) return sentences(chord, say.lostFiftyFifty(cell));
  const risk = words.percent(fatal.risk);
  const best = fatal.explanation?.best;
  if (cause === "forced-guess" && best && fatal.risk - best.risk >= MUCH_SAFER)
    return sentences(chord, say.lostByPoorGuess(cell, risk, words.percent(best.risk)));
  return sentences(chord, say.lostBy[cause](cell, risk));
}

/**
 * What there was to see just before a move, a step at a time: the wrong flags that a chord trusted, why
 * its cell was a mine, then the safe move that was there and why; or the best guess and why.
 */
export function describeExplanation(messages: Messages, replay: Replay, move: JudgedMove): Caption[] {
  return explanationSteps(messages, playBack(replay, move.index).position(), move).map(
    ({ caption }) => caption,
  );
}

/** The captions of an explanation, each with the step of an argument that it tells, if it does. */
export function explanationSteps(
  messages: Messages,
  position: Position,
  move: JudgedMove,
): { caption: Caption; step?: Step }[] {
  const { explanation: say } = messages;
  const { mineSteps = [], safeSteps = [], safeCell, best } = move.explanation ?? {};
  const played = [move.subject];
  const wrong = flagsTrusted(position, move);
  const tell = (step: Step) => {
    const caption = describeStep(messages, position, step);
    return { caption: { ...caption, marks: new Map([...marking({ played }), ...caption.marks]) }, step };
  };
  const told: { caption: Caption; step?: Step }[] = [];

  if (wrong.length > 0) {
    const names = cellNames(messages, position, wrong);
    const wasGuess = isNeedlessFairGuess(move);
    const describe = wasGuess ? say.wasUnproven : say.hadNoMine;
    const forms = inBothForms((namesCells) =>
      describe(wrong.length, namesCells ? names : undefined, position.clues[move.cell]),
    );
    const flags = wasGuess ? { doubted: wrong } : { wrong };
    told.push({ caption: { ...forms, marks: marking({ clue: [move.cell], played, ...flags }) } });
  }
  told.push(...mineSteps.map(tell));
  if (safeCell !== undefined) {
    // The argument for the mine may have said some of this, or all of it.
    const said = new Set(told.map(({ caption }) => caption.text));
    const unsaid = safeSteps.map(tell).filter(({ caption }) => !said.has(caption.text));
    const name = cellName(messages, position, safeCell);
    const announce = move.verdict === "safe" ? say.wasSafe : say.couldHaveOpened;
    const forms = inBothForms((namesCells) => announce(namesCells ? name : undefined));
    const marks = marking({ played, safe: [safeCell] });
    told.push({ caption: { ...forms, marks, startsSafeMove: told.length > 0 } }, ...unsaid);
  } else if (move.decidedBy === "verdict" && (best || move.isFiftyFifty)) {
    // In fair mode no guess is better than another.
    const text = move.isFatal ? messages.fair.couldHaveGuessed : messages.fair.guessWasSafe;
    told.push({ caption: { text, marks: marking({ played }) } });
  } else if (move.isFiftyFifty) {
    told.push({ caption: { text: say.wasFiftyFifty, marks: marking({ played }) } });
  } else if (best) {
    const forms = inBothForms((namesCells) =>
      sentences(
        best.cell === move.subject && say.wasBestGuess,
        describeGuess(messages, position, best, namesCells),
      ),
    );
    told.push({ caption: { ...forms, marks: marking({ guess: [best.cell], played }) } });
  }
  return told;
}

/** The flags of such a chord may have been right until the referee moved the mines. The fault was to trust them. */
function isNeedlessFairGuess({ decidedBy, verdict }: JudgedMove): boolean {
  return decidedBy === "verdict" && verdict === "needless-guess";
}

/** The wrong flags that a chord relied on. */
function flagsTrusted(size: Size, { action, cell, explanation }: JudgedMove): CellIndex[] {
  return action === "chord"
    ? neighbours(size, cell).filter((near) => explanation?.wrongFlags.includes(near))
    : [];
}
