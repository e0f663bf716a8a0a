import { LATEST_TIME_MS } from "../record.js";
import type { Collection } from "./collection.js";
import { check, isWhole } from "./collections.js";

/** A collection that keeps, for each key, when something first happened, in milliseconds since 1970. */
export function firstTimes(name: string): Collection<number> {
  return {
    name,
    version: 1,
    keeps: "first",
    encode: (at) => [at],
    decode([at, more]) {
      check(isWhole(at, 0, LATEST_TIME_MS) && more === undefined);
      return at;
    },
  };
}
