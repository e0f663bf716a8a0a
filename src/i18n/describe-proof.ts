import { COVERED, type Position } from "../board/position.js";
import { type CellIndex, neighbours, toCell } from "../board/size.js";
import type { Proof, SettledCells } from "../solver/proofs/proof.js";
import type { Messages } from "./en/index.js";

/** Past these, a sentence would no longer fit beside the board, which shows the rest. */
const MAX_CELLS_NAMED = 5;
const MAX_CLUES_NAMED = 4;
const MAX_STEPS_TOLD = 3;
const MAX_CELLS_TOLD = 5;

/** A proof in words: the pattern's name, the reason, and what follows. */
export function describeProof(messages: Messages, position: Position, proof: Proof): string {
  const { proofs } = messages;
  return proofs.titled(proofs.patterns[proof.pattern], new Telling(messages, position, proof).reason());
}

/** Cells by name, as many as fit in a sentence. */
export function describeCells({ proofs, words }: Messages, position: Position, cells: readonly CellIndex[]) {
  const shown = cells.length > MAX_CELLS_NAMED ? cells.slice(0, MAX_CELLS_NAMED - 2) : cells;
  const names = shown.map((cell) => words.cell(toCell(position, cell)));
  return { names: proofs.cells(names, cells.length - shown.length), count: cells.length };
}

class Telling {
  private readonly messages: Messages;
  private readonly say: Messages["proofs"];
  private readonly position: Position;
  private readonly proof: Proof;

  constructor(messages: Messages, position: Position, proof: Proof) {
    this.messages = messages;
    this.say = messages.proofs;
    this.position = position;
    this.proof = proof;
  }

  reason(): string {
    const { say, proof } = this;
    const [first] = proof.clues;
    const result = this.result(proof);
    switch (proof.pattern) {
      case "full":
        return this.full();
      case "satisfied":
        return say.satisfied(this.clue(first), this.position.clues[first], result);
      case "1-3-1-corner":
        return this.lessKnownMines(say.corner131(this.clue(proof.clues[1]), result));
      case "2-2-2-corner":
        return this.lessKnownMines(say.corner222(this.clue(proof.clues[1]), result));
      case "mine-count":
        return this.mineCount(result);
      case "chain":
        return this.chain(result);
      default:
        return proof.clues.length === 2 ? this.twoClues() : this.lessKnownMines(this.line(result));
    }
  }

  /** It names all of the clue's mines, as the steps that found some of them may not be on show. */
  private full(): string {
    const { position } = this;
    const { clues, knownSafe } = this.proof;
    const mined = neighbours(position, clues[0]).filter(
      (cell) => position.clues[cell] === COVERED && !knownSafe.includes(cell),
    );
    const result = this.result({ safe: [], mined });
    return this.say.full(this.clue(clues[0]), mined.length, knownSafe.length > 0, result);
  }

  private twoClues(): string {
    const { say, proof } = this;
    const [lesser, greater] = proof.clues;
    const pair = {
      lesser: this.clue(lesser),
      greater: this.clue(greater),
      shared: this.needs(lesser),
      needed: this.needs(greater),
      isReduced: proof.knownMined.length > 0,
    };
    const safe = this.result({ safe: proof.safe, mined: [] });
    if (proof.mined.length === 0) return say.subset(pair, safe);
    const reason = say.difference(pair, this.result({ safe: [], mined: proof.mined }));
    return proof.safe.length === 0 ? reason : say.thenSatisfied(reason, this.position.clues[lesser], safe);
  }

  private line(result: string): string {
    const { clues } = this.proof;
    const [from, to] = [clues[0], clues[clues.length - 1]].map((clue) => this.place(clue));
    return clues.length === 3 ? this.say.line121(from, to, result) : this.say.line1221(from, to, result);
  }

  private lessKnownMines(reason: string): string {
    const { clues, knownMined } = this.proof;
    if (knownMined.length === 0) return reason;
    return this.say.reduced(clues.map((clue) => this.needs(clue)).join("-"), reason);
  }

  private mineCount(result: string): string {
    const { say, proof } = this;
    const left = (this.position.mines ?? 0) - proof.knownMined.length;
    if (proof.clues.length === 0) return left === 0 ? say.noneLeft(result) : say.onlyMinesLeft(left, result);
    const touched = new Set(proof.clues.flatMap((clue) => neighbours(this.position, clue)));
    const isAway = [...proof.safe, ...proof.mined].every((cell) => !touched.has(cell));
    if (!isAway) return say.onlyFit(left, this.clues(), result);
    if (proof.safe.length > 0) return say.allBeside(left, this.clues(), result);
    return say.fewBeside(left, left - proof.mined.length, this.clues(), result);
  }

  private chain(result: string): string {
    const { say } = this;
    const { safe, mined, walk } = this.proof;
    if (safe.length + mined.length > 1) return say.everyWay(this.clues(), result);
    const opposite = this.result({ safe: mined, mined: safe });
    if (!walk) return say.suppose(opposite, [], say.cannotAllHold(this.clues()), result);
    const end = say.broken(this.clue(walk.broken), walk.wouldHave === "too-many");
    const forced = walk.steps.map((step) => [...step.safe, ...step.mined]);
    if (forced.length > MAX_STEPS_TOLD || (forced.length > 2 && forced.flat().length > MAX_CELLS_TOLD)) {
      return say.suppose(opposite, [], say.clueByClue(this.clue(walk.steps[0].clue), end), result);
    }
    const steps = walk.steps.map((step, at) => {
      const cells = describeCells(this.messages, this.position, forced[at]);
      return say.forces(this.clue(step.clue), cells, step.mined.length > 0);
    });
    return say.suppose(opposite, steps, end, result);
  }

  private result({ safe, mined }: SettledCells): string {
    const named = (cells: CellIndex[]) => describeCells(this.messages, this.position, cells);
    if (safe.length === 0) return this.say.areMines(named(mined));
    if (mined.length === 0) return this.say.areSafe(named(safe));
    return this.say.both(this.say.areMines(named(mined)), this.say.areSafe(named(safe)));
  }

  private needs(clue: CellIndex): number {
    const around = neighbours(this.position, clue);
    return this.position.clues[clue] - around.filter((cell) => this.proof.knownMined.includes(cell)).length;
  }

  private place(cell: CellIndex): string {
    return this.messages.words.cell(toCell(this.position, cell));
  }

  private clue(clue: CellIndex): string {
    return this.say.clue(this.position.clues[clue], this.place(clue));
  }

  private clues(): string {
    const { clues } = this.proof;
    if (clues.length > MAX_CLUES_NAMED) return this.say.manyClues(clues.length, this.place(clues[0]));
    return this.say.cells(
      clues.map((clue) => this.clue(clue)),
      0,
    );
  }
}
