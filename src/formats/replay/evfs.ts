// Metasweeper's sets: one sitting's games, each a whole EVF file between a name and a checksum.
import { SaperError } from "../../base/error.js";
import { ByteReader, replayError } from "../bytes.js";
import { mayBeEvf } from "./evf.js";

const VERSION = 0;
/** A long sitting of easy games has a few thousand. */
const MAX_GAMES = 10_000;

/** There is no signature, so the first game must be whole and look like an EVF. */
export function isEvfs(bytes: Uint8Array): boolean {
  if (bytes[0] !== VERSION) return false;
  const first = entries(bytes).next().value;
  return first?.isWhole === true && mayBeEvf(first.game);
}

/** The games of a set. If it is cut short, what is left of the last one is there too, and fails to be read. */
export function splitEvfs(bytes: Uint8Array): Uint8Array[] {
  const games: Uint8Array[] = [];
  for (const { game } of entries(bytes)) {
    if (games.length === MAX_GAMES) throw replayError("over-limit", (say) => say.tooManyGames);
    games.push(game);
  }
  return games;
}

/** For where one game is wanted. */
export function refuseEvfs(bytes: Uint8Array): never {
  throw replayError("unsupported", (say) => say.setOfGames(splitEvfs(bytes).length));
}

function* entries(bytes: Uint8Array): Generator<{ game: Uint8Array; isWhole: boolean }, void> {
  const reader = new ByteReader(bytes, "header");
  try {
    reader.skip(1);
    const checksumLength = reader.u16();
    while (reader.rest().length > 0) {
      reader.untilZero(); // name
      const size = reader.u32();
      if (size === 0) break;
      yield { game: reader.take(size), isWhole: true };
      reader.skip(Math.min(checksumLength, reader.rest().length));
    }
    if (reader.rest().length === 0) return;
  } catch (error) {
    if (!(error instanceof SaperError)) throw error;
  }
  // The version byte alone reads as a game that is cut short.
  yield { game: reader.rest().length > 0 ? reader.rest() : Uint8Array.of(VERSION), isWhole: false };
}
