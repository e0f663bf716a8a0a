import * as v from "valibot";
import { SaperError } from "../base/error.js";
import { BOARD_GRADES, MODES } from "../board/modes.js";
import type { Cell } from "../board/size.js";
import type { BoardOptions } from "./board-options.js";

export const SAVED_GAME_VERSION = 1;

/**
 * A game as plain data. It has a `code` once the mines are laid, and until then a `seed`. A fair game keeps both,
 * since its mines may be laid again. It has a `mode` unless its board was given.
 */
export interface SavedGame extends Pick<BoardOptions, "mode" | "grade" | "seed"> {
  /** The version of this format. Later releases go on reading it. */
  readonly version: number;
  /** The board's columns. */
  readonly width: number;
  /** The board's rows. */
  readonly height: number;
  /** The mines on the whole board. */
  readonly mines: number;
  /** The board's code. */
  readonly code?: string;
  /** Every click, with its time since the first opening. `leftToLuck` marks a guess that fair mode could not settle. */
  readonly moves: readonly {
    action: "open" | "flag" | "chord";
    cell: Cell;
    timeMs: number;
    leftToLuck?: boolean;
  }[];
  /** True if a move has been taken back. */
  readonly usedUndo?: boolean;
}

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A click as programs write it. */
export const CLICK = { action: v.picklist(["open", "flag", "chord"]), cell: v.strictTuple([whole, whole]) };

const SAVED_GAME = v.pipe(
  v.object({
    version: v.literal(SAVED_GAME_VERSION),
    width: whole,
    height: whole,
    mines: whole,
    code: v.optional(v.string()),
    mode: v.optional(v.picklist(MODES)),
    grade: v.optional(v.picklist(BOARD_GRADES)),
    seed: v.optional(v.string()),
    usedUndo: v.optional(v.boolean()),
    moves: v.pipe(
      v.array(v.object({ ...CLICK, timeMs: whole, leftToLuck: v.optional(v.boolean()) })),
      v.check(
        (moves) => moves.every(({ timeMs }, i) => i === 0 || timeMs >= moves[i - 1].timeMs),
        "the times go backwards",
      ),
    ),
  }),
  v.check(
    ({ code, mode, seed }) => code !== undefined || (mode !== undefined && seed !== undefined),
    "it has neither a code, nor a mode and a seed",
  ),
);

export function readSavedGame(saved: unknown): SavedGame {
  const json = v.pipe(v.string(), v.parseJson());
  const data = typeof saved === "string" ? parsed(json, saved) : saved;
  if (v.is(v.object({ version: v.pipe(whole, v.gtValue(SAVED_GAME_VERSION)) }), data)) {
    throw new SaperError(
      "unsupported",
      `a later release saved this game (version ${data.version}). Update Saper.`,
    );
  }
  return parsed(SAVED_GAME, data);
}

function parsed<S extends v.GenericSchema>(schema: S, input: unknown): v.InferOutput<S> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const cause = [v.getDotPath(issue), issue.message].filter(Boolean).join(": ");
  throw new SaperError(
    "bad-input",
    `this is not a saved game (${cause}). Give what JSON.stringify made of a Game.`,
  );
}
