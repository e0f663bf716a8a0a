import type { Position } from "../board/position.js";
import { type CellIndex, type Size, toCell } from "../board/size.js";
import type { Proof } from "../solver/proofs/proof.js";
import { describeProof } from "./describe-proof.js";
import type { Messages } from "./en/index.js";

/** Why a cell is picked out. `played` is the player's own move; `doubted` is a flag. */
export type Mark = "clue" | "safe" | "mine" | "guess" | "played" | "doubted";

/** A few sentences, and the cells to highlight beside them. */
export interface Caption {
  readonly text: string;
  readonly marks: ReadonlyMap<CellIndex, Mark>;
}

/** Where a cell has two marks, the later one shows. */
export function marking(cells: Partial<Record<Mark, readonly CellIndex[]>>): Map<CellIndex, Mark> {
  return new Map(
    Object.entries(cells).flatMap(([mark, list]) => list.map((cell) => [cell, mark as Mark] as const)),
  );
}

/** A step at a time, the step that answers the question comes first, and those that it rests on follow. */
export function conclusionFirst(proofs: readonly Proof[]): Proof[] {
  return [...proofs.slice(-1), ...proofs.slice(0, -1)];
}

export function proofCaption(messages: Messages, position: Position, proof: Proof): Caption {
  const marks = marking({ clue: proof.clues, mine: [...proof.knownMined, ...proof.mined], safe: proof.safe });
  return { text: describeProof(messages, position, proof), marks };
}

export function cellName(messages: Messages, size: Size, cell: CellIndex): string {
  return messages.words.cell(toCell(size, cell));
}

/** Joins the sentences that there are. Chinese takes no space after its full stop. */
export function sentences(...parts: readonly (string | false | undefined)[]): string {
  return parts
    .filter(Boolean)
    .join(" ")
    .replace(/([。！]) /g, "$1");
}
