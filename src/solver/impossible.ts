import { TranslatedError } from "../base/error.js";
import type { Position } from "../board/position.js";
import { type CellIndex, toCell } from "../board/size.js";
import { IMPOSSIBLE_ERRORS } from "../i18n/errors.js";
import { inEachLanguage, type Language } from "../i18n/languages.js";

const MAX_NAMED = 12;

/** No layout fits the position. */
export class ImpossiblePosition extends TranslatedError {
  /** A small set of clues that cannot all be true. It is empty if the total alone is at fault. */
  readonly clues: CellIndex[];
  /** Whether they conflict only with the mine total. */
  readonly involvesTotal: boolean;

  constructor(position: Position, clues: CellIndex[], involvesTotal: boolean) {
    super(
      "impossible-position",
      inEachLanguage((language) =>
        IMPOSSIBLE_ERRORS[language].impossible(cause(language, position, clues, involvesTotal)),
      ),
    );
    this.clues = clues;
    this.involvesTotal = involvesTotal;
  }
}

function cause(
  language: Language,
  position: Position,
  clues: readonly CellIndex[],
  involvesTotal: boolean,
): string {
  const say = IMPOSSIBLE_ERRORS[language];
  const { mines = 0 } = position;
  if (clues.length === 0) return say.total(mines);
  const names = clues
    .slice(0, MAX_NAMED)
    .map((clue) => say.clue(position.clues[clue], `(${toCell(position, clue)})`));
  if (clues.length > MAX_NAMED) names.push(say.more(clues.length - MAX_NAMED));
  const list = names.length > 1 ? say.list(names.slice(0, -1), names[names.length - 1]) : names[0];
  if (involvesTotal) return say.withTotal(list, mines);
  return clues.length === 1 ? say.alone(list) : say.together(list, clues.length);
}
