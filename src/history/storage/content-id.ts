// Apart from id.ts, so that playing a game does not need the hash.
import { sha256 } from "@noble/hashes/sha2.js";
import { idFromBytes } from "./id.js";

/** The id of an imported game. It must never change: it is how a second import is known for one. */
export function contentId(...content: readonly (string | number)[]): string {
  return idFromBytes(sha256(new TextEncoder().encode(content.join(" "))));
}
