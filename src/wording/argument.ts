import { COVERED, type Position } from "../board/position.js";
import { type CellIndex, neighbours } from "../board/size.js";
import type { Amount, CellsPhrase, Reader } from "../i18n/en/arguments.js";
import type { Messages } from "../i18n/en/index.js";
import type { Group, Step } from "../solver/proofs/argument.js";
import { GRADES } from "../solver/proofs/proof.js";
import { type Caption, cellName, cellNames, type DrawnGroup, marking, sentences } from "./caption.js";

/** More clues than this would hide the mines that they show. */
const MAX_PLAIN_CLUES_MARKED = 8;
/** I and O look like digits, and S, M and F mean something on a board already. */
const LETTERS = "ABCDEGHJKLNPQRTUVWXYZ";

/** A caption for each step. */
export function describeArgument(messages: Messages, position: Position, steps: readonly Step[]): Caption[] {
  return steps.map((step) => describeStep(messages, position, step));
}

export function describeStep(messages: Messages, position: Position, step: Step): Caption {
  const { kind, pattern, clues, knownMined, safe, mined, supposed, isFact } = step;
  // These two read a clue of the step before again, and their sentence points at the other.
  const alsoRead = kind === "exact" || kind === "mirror" ? clues.slice(-1) : [];
  const pointedAt = clues.slice(0, clues.length - alsoRead.length);
  const guesses = [supposed, !isFact && step].flatMap((cells) =>
    cells
      ? [
          ...cells.safe.map((cell) => [cell, false] as const),
          ...cells.mined.map((cell) => [cell, true] as const),
        ]
      : [],
  );
  return {
    text: stepText(messages, position, step),
    pointing: new StepWording(messages, position, step, true).text(),
    pattern,
    marks: marking({
      known: knownMined,
      clue: kind === "known" && clues.length > MAX_PLAIN_CLUES_MARKED ? [] : pointedAt,
      mine: isFact ? mined : [],
      safe: isFact ? [...step.knownSafe, ...safe] : step.knownSafe,
    }),
    oneByOne:
      kind === "known" ? () => describeArgument(messages, position, oneByOne(position, step)) : undefined,
    drawing: {
      groups: groupsOf(step).map(drawnGroup),
      alsoRead,
      reduced: step.reduced ?? new Map(),
      supposed: new Map(
        guesses.filter(([cell]) => !isFact || !(safe.includes(cell) || mined.includes(cell))),
      ),
    },
  };
}

/** A step in words alone. */
export function stepText(messages: Messages, position: Position, step: Step): string {
  return new StepWording(messages, position, step, false).text();
}

/** The groups that are on the board during a step. One that the step narrows is shown as narrowed. */
export function groupsOf({ waiting, given, found }: Step): Group[] {
  return [...waiting, ...given.filter(({ id }) => !found.some((group) => group.id === id)), ...found];
}

function oneByOne(position: Position, known: Step): Step[] {
  return known.clues.map((clue) => {
    const mined = neighbours(position, clue).filter((cell) => position.clues[cell] === COVERED);
    return { ...known, kind: "settle", clues: [clue], mined };
  });
}

function drawnGroup(group: Group): DrawnGroup {
  const { bound, sum } = amountOf([group]);
  return {
    letter: letterOf(group),
    colour: group.id < 0 ? undefined : group.id,
    bound,
    mines: sum,
    cells: group.cells,
    clues: group.clues,
  };
}

function isInner({ supposed }: Step): boolean {
  return supposed !== undefined && supposed.safe.length + supposed.mined.length > 0;
}

function letterOf({ id }: Group): string {
  return id < 0 ? "" : LETTERS[id % LETTERS.length] + (Math.floor(id / LETTERS.length) || "");
}

function amountOf(groups: readonly Group[]): Amount {
  const loose = groups.find(({ least, most }) => least < most);
  let bound: Amount["bound"] = "exactly";
  if (loose) bound = loose.least > 0 ? "least" : "most";
  const sorted = groups.toSorted((a, b) => a.id - b.id);
  const each = sorted.map((group) => (bound === "most" ? group.most : group.least));
  return { groups: sorted.map(letterOf), bound, each, sum: each.reduce((sum, mines) => sum + mines, 0) };
}

/** Words one step: to go with its picture, or else naming every cell. */
class StepWording {
  private readonly messages: Messages;
  private readonly say: Messages["argument"];
  private readonly position: Position;
  private readonly step: Step;
  private readonly isDrawn: boolean;
  private readonly knownMined: ReadonlySet<CellIndex>;

  constructor(messages: Messages, position: Position, step: Step, isDrawn: boolean) {
    this.messages = messages;
    this.say = messages.argument;
    this.position = position;
    this.step = step;
    this.isDrawn = isDrawn;
    this.knownMined = new Set(step.knownMined);
  }

  text(): string {
    const { pattern, isFirst, kind, found } = this.step;
    const introduces = kind === "bound" || kind === "mirror";
    const text = sentences(introduces && this.introduce(found[0]), this.reason());
    // A screen has a link that names the pattern, and one number alone needs no name.
    const isTitled = isFirst && !this.isDrawn && GRADES[pattern] > 1;
    return isTitled ? this.say.titled(this.messages.proofs.patterns[pattern], text) : text;
  }

  private knownBy(clue: CellIndex, mines = this.knownMined): number {
    return neighbours(this.position, clue).filter((cell) => mines.has(cell)).length;
  }

  private reason(): string {
    const { say, step } = this;
    const { clues, found, safe, mined, left = 0 } = step;
    const last = clues[clues.length - 1];
    switch (step.kind) {
      case "known":
        return say.known(this.cells(mined));
      case "reduce":
        return this.reduce();
      case "left":
        return say.left(left + step.knownMined.length, step.knownMined.length, found[0].cells.length);
      case "bound":
        return this.bound(clues, step.given, found[0]);
      case "bound-each":
        return this.isDrawn
          ? say.boundEach(
              found.length,
              clues.some((clue) => this.knownBy(clue) > 0),
            )
          : sentences(
              ...found.flatMap((group) => [this.introduce(group), this.bound(group.clues, [], group)]),
            );
      case "settle":
        return this.settle();
      case "mirror":
        return say.mirror(this.clue(clues[0]), this.clue(last, false), letterOf(found[0]), this.cells(mined));
      case "exact": {
        const arms = this.reader(clues.slice(0, -1));
        return safe.length > 0
          ? say.exactSafe(this.clue(last, false), amountOf(found), arms, this.cells(safe))
          : say.exactMines(this.clue(last, false), amountOf(found), this.cells(mined));
      }
      case "suppose":
        return say.suppose(this.place(mined[0] ?? safe[0]), mined.length > 0, isInner(step));
      case "too-many":
      case "too-few":
        return sentences(
          this.contradiction(),
          say.opposite(this.place(mined[0] ?? safe[0]), mined.length > 0, !step.isFact),
        );
      case "every-layout":
        return say.everyLayout(clues.length, this.cells(safe), this.cells(mined));
    }
  }

  private reduce(): string {
    const { say, step, position } = this;
    const clues = step.clues.length === 2 ? step.clues.toSorted((a, b) => a - b) : step.clues;
    const pattern = this.messages.proofs.patterns[step.reducedTo ?? step.pattern];
    const name = (clue: CellIndex) => say.clue(position.clues[clue], this.place(clue), false);
    const reduced = (clue: CellIndex) => position.clues[clue] - this.knownBy(clue);
    // Without their places, two numbers can be told apart only if they differ.
    const areDistinct = !this.isDrawn || (clues.length === 2 && name(clues[0]) !== name(clues[1]));
    const changed = clues.filter((clue) => this.knownBy(clue) > 0);
    if (areDistinct && changed.length === 1)
      return say.reduceOne(name(changed[0]), this.knownBy(changed[0]), reduced(changed[0]), pattern);
    const names = areDistinct ? say.list(clues.map(name)) : say.markedClues(clues.length);
    return say.reduce(names, clues.map(reduced), pattern);
  }

  private bound(clues: readonly CellIndex[], given: readonly Group[], found: Group): string {
    const { say, step } = this;
    const amount = given.length > 0 ? amountOf(given) : undefined;
    const grouped = [...given, found].flatMap((group) => group.cells).length;
    if (clues.length === 0)
      return say.totalBound(step.left ?? 0, amount, this.unknownCount() - grouped, amountOf([found]));
    const spare = clues.flatMap((clue) => this.unknownBy(clue)).length - grouped;
    return say.bound(this.reader(clues), amount, spare, amountOf([found]));
  }

  private settle(): string {
    const { say, step } = this;
    const { clues, given, left, knownSafe } = step;
    const areMines = step.mined.length > 0;
    const cells = this.cells(areMines ? step.mined : step.safe);
    if (step.supposed) return say.forces(this.clue(clues[0]), cells, areMines);
    if (left !== undefined) {
      if (given.length > 0) return (areMines ? say.totalMines : say.totalSafe)(left, amountOf(given), cells);
      return areMines ? say.onlyMinesLeft(cells) : say.noneLeft(step.knownMined.length, cells);
    }
    if (clues.length > 1) return say.lineSatisfied(clues.length, cells);
    if (given.length > 0)
      return (areMines ? say.settleMines : say.settleSafe)(this.reader(clues), amountOf(given), cells);
    return areMines
      ? say.full(this.clue(clues[0]), cells, knownSafe.length > 0)
      : say.satisfied(this.reader(clues), cells);
  }

  private contradiction(): string {
    const { say, step, position } = this;
    const { clues, left, supposed = { safe: [], mined: [] } } = step;
    const hasTooMany = step.kind === "too-many";
    const isSupposed = (cell: CellIndex) => supposed.safe.includes(cell) || supposed.mined.includes(cell);
    const has = (clue: CellIndex) => this.knownBy(clue) + this.knownBy(clue, new Set(supposed.mined));
    const free = (clue: CellIndex) => this.unknownBy(clue).filter((cell) => !isSupposed(cell)).length;
    if (left === undefined) {
      return say.breaks(this.clue(clues[0]), hasTooMany, has(clues[0]) + (hasTooMany ? 0 : free(clues[0])));
    }
    const needed = clues.reduce((sum, clue) => sum + position.clues[clue] - has(clue), 0);
    const elsewhere = clues.reduce(
      (cells, clue) => cells - free(clue),
      this.unknownCount() - supposed.safe.length - supposed.mined.length,
    );
    const names = this.isDrawn ? undefined : say.list(clues.map((clue) => this.clue(clue)));
    const limit = hasTooMany ? needed : needed + elsewhere;
    return say.breaksTotal(left - supposed.mined.length, hasTooMany, limit, { count: clues.length, names });
  }

  /** Once a clue is reduced, it is spoken of as the smaller number. */
  private reader(clues: readonly CellIndex[]): Reader {
    const known = clues.reduce((sum, clue) => sum + this.knownBy(clue), 0);
    const cells = clues.flatMap((clue) => this.unknownBy(clue));
    return {
      name: this.clues(clues),
      count: clues.length,
      known: this.step.reducedTo ? 0 : known,
      needs: clues.reduce((sum, clue) => sum + this.position.clues[clue], -known),
      overlaps: new Set(cells).size < cells.length,
    };
  }

  private clues(clues: readonly CellIndex[]): string {
    const [first] = clues;
    if (clues.length === 1) return this.clue(first);
    const areAlike = clues.every((clue) => this.position.clues[clue] === this.position.clues[first]);
    return this.isDrawn && (areAlike || this.step.reducedTo)
      ? this.say.markedClues(clues.length)
      : this.say.list(clues.map((clue) => this.clue(clue, false)));
  }

  private clue(clue: CellIndex, isPointedAt = true): string {
    return this.say.clue(
      this.position.clues[clue],
      this.place(clue),
      isPointedAt,
      this.step.reduced?.get(clue),
    );
  }

  private introduce(group: Group): string | false {
    const names = cellNames(
      this.messages,
      this.position,
      group.cells,
      group.clues.length > 0 ? Infinity : undefined,
    );
    return !this.isDrawn && this.say.groupIs(letterOf(group), names);
  }

  private cells(cells: readonly CellIndex[]): CellsPhrase {
    return {
      count: cells.length,
      names: this.isDrawn ? undefined : cellNames(this.messages, this.position, cells),
    };
  }

  private place(cell: CellIndex): string | undefined {
    return this.isDrawn ? undefined : cellName(this.messages, this.position, cell);
  }

  private unknownBy(clue: CellIndex): CellIndex[] {
    const { position, step } = this;
    return neighbours(position, clue).filter(
      (cell) =>
        position.clues[cell] === COVERED && !this.knownMined.has(cell) && !step.knownSafe.includes(cell),
    );
  }

  private unknownCount(): number {
    const { knownMined, knownSafe } = this.step;
    return (
      this.position.clues.filter((clue) => clue === COVERED).length - knownMined.length - knownSafe.length
    );
  }
}
