import type { Position } from "../board/position.js";
import type { Messages } from "../i18n/en/index.js";
import { argue } from "../solver/proofs/argument.js";
import type { Proof } from "../solver/proofs/proof.js";
import { stepText } from "./argument.js";
import { sentences } from "./caption.js";

/** One proof in words: the pattern's name, then all of its steps. */
export function describeProof(messages: Messages, position: Position, proof: Proof): string {
  return sentences(...argue(position, [proof]).map((step) => stepText(messages, position, step)));
}
