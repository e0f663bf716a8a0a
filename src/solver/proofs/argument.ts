import { COVERED, type Position } from "../../board/position.js";
import { byPlace, type CellIndex, neighbours } from "../../board/size.js";
import type { Count, Pattern, Proof, SettledCells, Supposition } from "./proof.js";

/** Covered cells, and the bounds on their mines. A bound that is not needed is left at 0, or at all of the cells. */
export interface Group {
  /** Its place among the groups of its proof, from 0. */
  readonly id: number;
  readonly cells: CellIndex[];
  readonly least: number;
  readonly most: number;
  /** The clues that it comes from. */
  readonly clues: CellIndex[];
}

type StepKind =
  /** Mines that single clues show, all at once. */
  | "known"
  /** Known mines are taken from the clues, which leaves a plain pattern. */
  | "reduce"
  /** The known mines are taken from the total. */
  | "left"
  /** Clues, or the total, bound a group. */
  | "bound"
  /** Several clues each bound a group of their own. */
  | "bound-each"
  /** A clue, or the total, settles its cells outside the given groups. */
  | "settle"
  /** The second half of a 1-2-1 or 1-2-2-1. */
  | "mirror"
  /** What was just settled makes the groups exact, which settles the other cells of their clues. */
  | "exact"
  | "suppose"
  /** What was supposed breaks a clue or the total, so the opposite holds. */
  | "too-many"
  | "too-few"
  /** Past the budget: no argument was found, though every layout agrees. */
  | "every-layout";

/** One idea: what is said and drawn at one time. It follows from its clues, known cells and given groups alone. */
export interface Step extends SettledCells {
  readonly kind: StepKind;
  readonly pattern: Pattern;
  /** Whether it is the first step of its proof, which names the pattern. */
  readonly isFirst: boolean;
  readonly clues: CellIndex[];
  /** On the step that ends a supposition, every clue that was read on the way. */
  readonly allClues?: CellIndex[];
  readonly knownMined: CellIndex[];
  readonly knownSafe: CellIndex[];
  /** The mines that are left once the known ones are taken away, if the step uses the total. */
  readonly left?: number;
  /** Earlier groups that it uses, and those that it finds. */
  readonly given: Group[];
  readonly found: Group[];
  /** Earlier groups that a later step uses. */
  readonly waiting: Group[];
  /** From a "reduce" step on: the pattern that is left, and what the clues with known mines come to. */
  readonly reducedTo?: Pattern;
  readonly reduced?: ReadonlyMap<CellIndex, number>;
  /** What has been supposed so far, and what follows from that. */
  readonly supposed?: SettledCells;
  /** False if `safe` and `mined` hold only under a supposition. */
  readonly isFact: boolean;
}

/**
 * Tells proofs as steps, in the order of thought. Mines that single clues show come first, together.
 * With a cell, it stops at the step that settles that cell.
 */
export function argue(position: Position, proofs: readonly Proof[], cell?: CellIndex): Step[] {
  const isPlain = (proof: Proof) => proof.pattern === "full" && proof.knownSafe.length === 0;
  const plain = proofs.slice(0, -1).filter(isPlain);
  const told =
    plain.length > 1 ? proofs.filter((proof, at) => !isPlain(proof) || at === proofs.length - 1) : proofs;
  const steps = told.flatMap((proof) => new Argument(position, proof).steps);
  if (plain.length > 1) {
    const clues = plain.flatMap((proof) => proof.clues);
    const mined = [...new Set(plain.flatMap((proof) => proof.mined))].sort(byPlace);
    steps.unshift({ ...NOTHING, kind: "known", pattern: "full", isFirst: false, clues, mined, isFact: true });
  }
  const last = steps.findLastIndex(
    ({ safe, mined, isFact }) =>
      cell !== undefined && isFact && (safe.includes(cell) || mined.includes(cell)),
  );
  return last < 0 ? steps : steps.slice(0, last + 1);
}

const NOTHING = {
  clues: [],
  knownMined: [],
  knownSafe: [],
  given: [],
  found: [],
  waiting: [],
  safe: [],
  mined: [],
};

/** The steps of one proof. */
class Argument {
  readonly steps: Step[] = [];
  private readonly position: Position;
  private readonly proof: Proof;
  private readonly knownMined: ReadonlySet<CellIndex>;
  private readonly knownSafe: ReadonlySet<CellIndex>;
  private waiting: Group[] = [];
  private groupCount = 0;
  private reduction: Pick<Step, "reducedTo" | "reduced"> = {};

  constructor(position: Position, proof: Proof) {
    this.position = position;
    this.proof = proof;
    this.knownMined = new Set(proof.knownMined);
    this.knownSafe = new Set(proof.knownSafe);
    const { pattern, clues, count, supposition, safe, mined } = proof;
    if (pattern === "mine-count" && clues.length > 0 && this.knownMined.size > 0) this.minesLeft();

    if (count) this.settle(count);
    else if (supposition) this.suppose(supposition);
    else if (pattern === "chain" || pattern === "mine-count") {
      this.add("every-layout", {
        clues,
        safe,
        mined,
        left: pattern === "chain" ? undefined : this.needs([]),
      });
    } else if (clues.length === 1) {
      // All of the clue's mines are named, as the steps that found some of them may not be on show.
      this.add("settle", { clues, safe, mined: pattern === "full" ? this.cellsOf(clues[0]) : [] });
    } else this.namedPattern();
  }

  private namedPattern(): void {
    const { pattern, clues, mined, knownMined } = this.proof;
    const isCorner = pattern.endsWith("corner");
    if (pattern === "reduction" || (isCorner && knownMined.length > 0)) {
      const line = mined.length === 0 ? "1-1" : (["1-2", "1-2-1", "1-2-2-1"] as const)[clues.length - 2];
      const lessened = clues.filter((clue) => this.needs([clue]) < this.position.clues[clue]);
      this.reduction = {
        reducedTo: isCorner ? pattern : line,
        reduced: new Map(lessened.map((clue) => [clue, this.needs([clue])])),
      };
      this.add("reduce", { clues });
    }
    if (isCorner) this.star(clues[1], [clues[0], clues[2]], pattern === "1-3-1-corner" ? "least" : "most");
    else if (clues.length > 2) this.line();
    else if (mined.length > 0) this.star(clues[1], [clues[0]], "least");
    else this.star(clues[0], [clues[1]], "most");
  }

  /**
   * Tells a corner pattern. The two outer clues limit the mines in the cells that they share with the middle
   * one. That settles the middle clue's own cells, and then the outer clues' cells.
   */
  private star(middle: CellIndex, arms: CellIndex[], bound: Count["bound"]): void {
    const groups = this.settle(this.starOf(middle, arms, bound));
    const ends = this.outside(arms, groups).sort(byPlace);
    if (ends.length === 0) return;
    const found = groups.map((group) => {
      const mines = bound === "least" ? group.most : group.least;
      return { ...group, least: mines, most: mines };
    });
    const { safe, mined } = this.steps[this.steps.length - 1];
    const settled = bound === "least" ? { safe: ends } : { mined: ends };
    this.add("exact", { clues: [...arms, middle], given: groups, found, ...settled }, { safe, mined });
  }

  private starOf(middle: CellIndex, arms: CellIndex[], bound: Count["bound"]): Count {
    const inner = this.cellsOf(middle);
    const given = arms.map((arm): Count => {
      const cells = this.cellsOf(arm).filter((cell) => inner.includes(cell));
      return { clues: [arm], cells, bound: bound === "least" ? "most" : "least", given: [] };
    });
    return { clues: [middle], cells: this.outside([middle], given), bound, given };
  }

  /** 1-2-1 and 1-2-2-1: a 1-2 from each end, whose two mines satisfy the whole line. */
  private line(): void {
    const { clues, safe, mined } = this.proof;
    this.settle(this.starOf(clues[1], [clues[0]], "least"));
    const [middle, end] = clues.slice(-2);
    const { cells, given } = this.starOf(middle, [end], "least");
    const found = [this.groupOf(given[0], [])];
    this.add("mirror", { clues: [end, middle], found, mined: cells });
    this.waiting = [];
    if (safe.length > 0) this.add("settle", { clues, safe }, { safe: [], mined });
  }

  private minesLeft(): void {
    const left = this.needs([]);
    const cells = [...this.position.clues.keys()].filter((cell) => this.isUnsettled(cell));
    this.add("left", { left, found: [{ id: -1, cells, least: left, most: left, clues: [] }] });
    this.waiting = [];
  }

  /** Tells a whole count, and gives the groups that its last step uses. */
  private settle(count: Count): Group[] {
    const given = this.groupsFor(count);
    const settled = count.bound === "least" ? { mined: count.cells } : { safe: count.cells };
    this.add("settle", { ...this.reading(count), given, ...settled });
    return given;
  }

  /** When many clues each speak for themselves, as in a mine count, they are told together in one step. */
  private groupsFor({ clues, given }: Count): Group[] {
    const simple = given.filter((count) => count.given.length === 0 && count.clues.length === 1);
    const together = simple.length > (clues.length === 0 ? 1 : 2) ? simple : [];
    const groups = given.filter((count) => !together.includes(count)).map((count) => this.bound(count));
    if (together.length === 0) return groups;
    const found = together
      .toSorted((a, b) => a.cells[0] - b.cells[0])
      .map((count) => this.groupOf(count, []));
    this.add("bound-each", { clues: found.flatMap((group) => group.clues), found });
    return [...groups, ...found];
  }

  private bound(count: Count): Group {
    const given = this.groupsFor(count);
    const group = this.groupOf(count, given);
    this.add("bound", { ...this.reading(count), given, found: [group] });
    return group;
  }

  private groupOf({ clues, cells, bound }: Count, given: readonly Group[]): Group {
    const sum = (of: (group: Group) => number) => given.reduce((total, group) => total + of(group), 0);
    const all =
      clues.length > 0
        ? clues.flatMap((clue) => this.cellsOf(clue)).length
        : this.position.clues.filter((_, cell) => this.isUnsettled(cell)).length;
    const others = all - cells.length - sum((group) => group.cells.length);
    const least = this.needs(clues) - sum((group) => group.most) - others;
    const most = this.needs(clues) - sum((group) => group.least);
    const isExact = least === most;
    return {
      id: this.groupCount++,
      cells,
      least: isExact || bound === "least" ? Math.max(least, 0) : 0,
      most: isExact || bound === "most" ? Math.min(most, cells.length) : cells.length,
      clues,
    };
  }

  private suppose(supposition: Supposition, before?: SettledCells): void {
    const { cell, isMine, steps, broken, breaksTotal, hasTooMany } = supposition;
    const as = (mine: boolean, at: CellIndex) =>
      mine ? { safe: [], mined: [at] } : { safe: [at], mined: [] };
    let supposed = before ?? { safe: [], mined: [] };
    const extend = ({ safe, mined }: SettledCells) => {
      supposed = { safe: [...supposed.safe, ...safe], mined: [...supposed.mined, ...mined] };
    };
    this.add("suppose", { ...as(isMine, cell), supposed });
    extend(as(isMine, cell));
    for (const step of steps) {
      if ("clue" in step)
        this.add("settle", { clues: [step.clue], safe: step.safe, mined: step.mined, supposed });
      else this.suppose(step, supposed);
      extend("clue" in step ? step : as(!step.isMine, step.cell));
    }
    const left = breaksTotal ? this.needs([]) : undefined;
    const kind = hasTooMany ? "too-many" : "too-few";
    this.add(kind, {
      clues: broken,
      allClues: before ? undefined : this.proof.clues,
      left,
      ...as(!isMine, cell),
      supposed,
      isFact: !before,
    });
  }

  /** `lately` is what this same proof has settled. */
  private add(kind: StepKind, parts: Partial<Step>, lately?: SettledCells): void {
    const { given = [], found = [] } = parts;
    const { knownMined, knownSafe } = this.proof;
    const drawn = new Set([...given, ...found].flatMap((group) => group.cells));
    const waiting = this.waiting.filter((group) => !given.includes(group));
    this.waiting = [...waiting, ...found];
    this.steps.push({
      ...NOTHING,
      kind,
      pattern: this.proof.pattern,
      isFirst: this.steps.length === 0,
      knownMined: lately ? [...knownMined, ...lately.mined] : knownMined,
      knownSafe: lately ? [...knownSafe, ...lately.safe] : knownSafe,
      waiting: waiting.filter((group) => !group.cells.some((cell) => drawn.has(cell))),
      ...this.reduction,
      isFact: !parts.supposed,
      ...parts,
    });
  }

  private reading({ clues }: Count): Pick<Step, "clues" | "left"> {
    return { clues, left: clues.length === 0 ? this.needs([]) : undefined };
  }

  /** The mines that clues have yet to find. With no clues, those that the total has. */
  private needs(clues: readonly CellIndex[]): number {
    const { position, knownMined } = this;
    if (clues.length === 0) return (position.mines ?? 0) - knownMined.size;
    const known = (clue: CellIndex) =>
      neighbours(position, clue).filter((cell) => knownMined.has(cell)).length;
    return clues.reduce((sum, clue) => sum + position.clues[clue] - known(clue), 0);
  }

  private outside(clues: readonly CellIndex[], groups: readonly { cells: CellIndex[] }[]): CellIndex[] {
    const cells = new Set(clues.flatMap((clue) => this.cellsOf(clue)));
    return [...cells].filter((cell) => !groups.some((group) => group.cells.includes(cell)));
  }

  private cellsOf(clue: CellIndex): CellIndex[] {
    return neighbours(this.position, clue).filter((cell) => this.isUnsettled(cell));
  }

  private isUnsettled(cell: CellIndex): boolean {
    return this.position.clues[cell] === COVERED && !this.knownMined.has(cell) && !this.knownSafe.has(cell);
  }
}
