/**
 * Minesweeper: fill, generate, play, solve and review. A cell is `[row, column]`, counted from 1.
 *
 * @packageDocumentation
 */
export { type ErrorCode, SaperError } from "./base/error.js";
export type { Level, Mode } from "./board/levels.js";
export type { Cell } from "./board/size.js";
export { type FillOptions, fill } from "./fill/fill.js";
export type { GameStatus } from "./game/game.js";
export type { GameResult } from "./game/replay.js";
export type { Language } from "./i18n/language.js";
export type { BoardOptions } from "./library/board-options.js";
export { Game, type GameOptions } from "./library/game.js";
export type { GameReview, ReviewedMove } from "./library/game-review.js";
export { type GeneratedBoard, type GenerateOptions, generate } from "./library/generate.js";
export { review } from "./library/review.js";
export { type ProofStep, type Solution, type SolveInput, type SolveOptions, solve } from "./library/solve.js";
export type { Verdict } from "./review/verdict.js";
export type { Pattern } from "./solver/proofs/proof.js";
