/**
 * Minesweeper: fill, generate, play, solve and review. A cell is `[row, column]`, counted from 1.
 *
 * @packageDocumentation
 */
export { type ErrorCode, SaperError } from "./base/error.js";
export type { Level } from "./board/levels.js";
export type { Grade, Mode } from "./board/modes.js";
export type { Cell } from "./board/size.js";
export type { FillOptions } from "./fill/answer-writer.js";
export { fill } from "./fill/fill.js";
export type { BoardFormat } from "./formats/board/write.js";
export type { GameStatus } from "./game/game.js";
export type { GameResult } from "./game/replay.js";
export type { Language } from "./i18n/languages.js";
export type { ArgumentStep, CellGroup, Hint, Lesson } from "./library/argument.js";
export type { BoardOptions } from "./library/board-options.js";
export { convert } from "./library/convert.js";
export { type DrillExercise, type DrillOptions, drill } from "./library/drill.js";
export { Game, type GameOptions } from "./library/game.js";
export { type GeneratedBoard, type GenerateOptions, generate } from "./library/generate.js";
export { gameLink, type LinkContent, puzzleLink, readLink } from "./library/links.js";
export type { GameReview, ReviewedMove } from "./library/review.js";
export { review } from "./library/review.js";
export type { SavedGame } from "./library/saved-game.js";
export { type ProofStep, type Solution, type SolveInput, type SolveOptions, solve } from "./library/solve.js";
export type { Verdict } from "./review/verdict.js";
export type { Pattern } from "./solver/proofs/proof.js";
