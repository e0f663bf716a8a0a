import type { Findings } from "../review/verdict.js";
import type { GameRecord, GameSummary } from "./record.js";

/** Stored lines that could not be used. They are left as they are. */
export interface Damage {
  readonly file: string;
  readonly kind: "damaged" | "newer";
  readonly lines: readonly number[];
}

export interface Listing {
  /** Each game once, in the order stored. */
  readonly games: readonly GameSummary[];
  readonly damage: readonly Damage[];
}

/** Where finished games are kept. Nothing is ever changed or removed. */
export interface Store {
  /** Keeps games without reading the others. One whose id is already there is listed only once. */
  add(records: readonly GameRecord[]): Promise<void>;
  /** Keeps what reviews found, by game id. */
  annotate(findings: ReadonlyMap<string, Findings>): Promise<void>;
  list(): Promise<Listing>;
  findings(): Promise<Map<string, Findings>>;
  load(id: string): Promise<GameRecord | undefined>;
}
