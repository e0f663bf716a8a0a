import { COVERED, type Position } from "../board/position.js";
import type { CellIndex } from "../board/size.js";
import { argue, type Step } from "../solver/proofs/argument.js";
import { proveCell } from "../solver/proofs/explain.js";
import type { Pattern, Proof } from "../solver/proofs/proof.js";
import { unseenSteps } from "../solver/proofs/safe-move.js";

/** Rows are parted by spaces. `#` is covered, `F` a flagged mine, and `?` the covered cell that is to be proven. */
const EXAMPLES: Readonly<Record<Pattern, { rows: string; mines?: number }>> = {
  full: { rows: "01### 01?## 01121 00000" },
  satisfied: { rows: "01### 01F?# 01121 00000" },
  "1-1": { rows: "##?## 11111 00000" },
  "1-2": { rows: "?##### 112221 000000" },
  "1-2-1": { rows: "#?### 11211 00000" },
  "1-2-2-1": { rows: "###?#### 11122111 00000000" },
  reduction: { rows: "?##### 123332 01F11F 011111" },
  hole: { rows: "##?## ##1## 11111 00000" },
  triangle: { rows: "##?## ##1## ##111" },
  overlap: { rows: "###### ##?### ##1### 112### 001###" },
  "1-3-1-corner": { rows: "####### ###?### #311### #101### #213### #######" },
  "2-2-2-corner": { rows: "#?##### ##2222# ##2001# ##2112# #######" },
  chain: { rows: "###11## ##?1### ##112#1 #####32 ####### #####4#" },
  "mine-count": { rows: "?##### ##2##2 11112# 00001#", mines: 4 },
};

/** A small position in which a pattern is the easiest way to a cell. */
export interface PatternExample {
  readonly position: Position;
  readonly flags: readonly CellIndex[];
  readonly proof: Proof;
  readonly steps: readonly Step[];
}

export function exampleOf(pattern: Pattern): PatternExample {
  const { rows, mines } = EXAMPLES[pattern];
  const signs = [...rows.replaceAll(" ", "")];
  const width = rows.indexOf(" ");
  const clues = Int8Array.from(signs, (sign) => (/\d/.test(sign) ? Number(sign) : COVERED));
  const position = { width, height: signs.length / width, clues, mines };
  const flags = [...signs.keys()].filter((cell) => signs[cell] === "F");
  const proofs = unseenSteps(proveCell(position, signs.indexOf("?")) ?? [], (cell) => flags.includes(cell));
  return { position, flags, proof: proofs[proofs.length - 1], steps: argue(position, proofs) };
}
