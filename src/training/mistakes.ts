// Turns a player's mistakes into exercises. Every frame around the cell that was opened is tried, and the
// crop is kept that best shows what there was to see. If none does, the mistake teaches nothing.
import { uniformInt } from "pure-rand/distribution/uniformInt";
import type { Layout } from "../board/layout.js";
import type { Position } from "../board/position.js";
import { type CellIndex, distanceBetween, type Size } from "../board/size.js";
import { Game } from "../game/game.js";
import type { Replay } from "../game/replay.js";
import { randomFrom } from "../generator/seed.js";
import { type JudgedMove, judgeGame } from "../review/review.js";
import { analyse } from "../solver/analyse.js";
import { proveCell, proveSafeMove } from "../solver/proofs/explain.js";
import { hardest } from "../solver/proofs/proof.js";
import { crop, type Frame, framesAround, MAX_CROP_SIDE, TURNS } from "./crop.js";
import { coveredCells, type Exercise, MAX_MISTAKES_A_GAME, plainMines } from "./exercise.js";

const FRAME_SIZES: readonly Size[] = [
  { width: 7, height: 6 },
  { width: 6, height: 7 },
  { width: 5, height: 5 },
  { width: MAX_CROP_SIDE, height: MAX_CROP_SIDE },
];
/** A safe cell that was further from a guess than this was not overlooked: the player was busy elsewhere. */
const MAX_DISTANCE = Math.hypot(3, 3);

/** What counts against a crop, besides one for each number that the cut changed. The least is best. */
const FLAWS = { changedProof: 20, otherPattern: 50, noSafeCell: 100 };

export interface MistakesRequest {
  readonly game: string;
  readonly replay: Replay;
  /** Chooses how the crops are turned. Without it they are as the player saw them. */
  readonly seed?: string;
  /** Only this move, by its place among the replay's moves. */
  readonly move?: number;
}

/**
 * Why a move makes no exercise: it was no mistake; nothing was safe; the safe cells were all far away; or the
 * reason takes in more of the board than an exercise holds.
 */
export type WhyNoExercise = "no-mistake" | "forced" | "far" | "wide";

export interface MistakeExercises {
  /** One for each mistake that teaches something, the last first. */
  readonly exercises: Exercise[];
  /** Given when one move was asked for, and it makes no exercise. */
  readonly whyNone?: WhyNoExercise;
}

export function mistakeExercises({ game, replay, seed, move }: MistakesRequest): MistakeExercises {
  const judged = judgeGame(replay).moves.filter(({ index }) => move === undefined || index === move);
  const mistakes = judged.filter(({ missed }) => missed !== undefined);
  const board = new Game(replay.layout);
  const exercises: Exercise[] = [];
  let made = 0;
  for (const mistake of withoutRepeats(replay.layout, mistakes).slice(-MAX_MISTAKES_A_GAME)) {
    while (made < mistake.index) board.apply(replay.moves[made++]);
    const turn = seed === undefined ? 0 : uniformInt(randomFrom(`${seed}/${game}/${made}`), 0, TURNS - 1);
    const exercise = bestCrop({ game, layout: replay.layout, position: board.position(), mistake, turn });
    if (exercise) exercises.unshift(exercise);
  }
  if (move === undefined || exercises.length > 0) return { exercises };
  return { exercises, whyNone: whyNoExercise(judged.at(0)) };
}

function whyNoExercise(move: JudgedMove | undefined): WhyNoExercise {
  if (!move || move.verdict === "safe") return "no-mistake";
  if (move.verdict === "forced-guess") return "forced";
  return move.missed === undefined ? "far" : "wide";
}

/** Guesses in a row at one place make the same exercise, so the last stands for them all. */
function withoutRepeats(board: Size, mistakes: readonly JudgedMove[]): JudgedMove[] {
  return mistakes.filter(({ index, subject }, at) => {
    const next = mistakes.at(at + 1);
    return !next || next.index > index + 2 || distanceBetween(board, subject, next.subject) > MAX_DISTANCE;
  });
}

interface Scene {
  readonly game: string;
  readonly layout: Layout;
  readonly position: Position;
  readonly mistake: JudgedMove;
  readonly turn: number;
}

interface Candidate {
  readonly exercise: Exercise;
  readonly flaws: number;
}

function bestCrop(scene: Scene): Exercise | undefined {
  const { layout, position, mistake } = scene;
  const reallySafe = new Set(analyse(position).safe);
  const candidates = FRAME_SIZES.flatMap((size) => framesAround(layout, [mistake.subject], size)).flatMap(
    (frame) => candidateIn(frame, scene, reallySafe) ?? [],
  );
  return candidates.sort((a, b) => a.flaws - b.flaws)[0]?.exercise;
}

function candidateIn(frame: Frame, scene: Scene, reallySafe: ReadonlySet<CellIndex>): Candidate | undefined {
  const { game, layout, mistake, turn } = scene;
  const cut = crop(layout, scene.position.clues, frame, turn);
  if (!cut) return undefined;
  const { position, source } = cut;
  const cell = source.indexOf(mistake.subject);
  const { safe, mined } = analyse(position);
  const isBlunder = mistake.verdict === "blunder";
  // The cut may hide what the game showed, but must not show more.
  if (safe.some((each) => !reallySafe.has(source[each])) || mined.includes(cell) !== isBlunder)
    return undefined;

  // A guess is answered by a safe cell near it, even if the crop has an easier one further off.
  const isFar = (other: CellIndex) => distanceBetween(position, cell, other) > MAX_DISTANCE;
  const ignored = new Set(isBlunder ? [] : safe.filter(isFar));
  const whySafe = safe.length > ignored.size ? proveSafeMove(position, cell, { ignored }) : undefined;
  const proofs = whySafe ?? (isBlunder ? proveCell(position, cell) : undefined);
  if (!proofs) return undefined;
  const isChanged = (clue: CellIndex) => position.clues[clue] !== scene.position.clues[source[clue]];
  const flags = plainMines(position).filter((mine) => mine !== cell);
  if (coveredCells(position).length === flags.length + safe.length) return undefined;

  const { pattern, clues } = hardest(proofs);
  const isBesideThePoint = pattern !== (mistake.missed === "full" ? "satisfied" : mistake.missed);
  const changed = [...source.keys()].filter(isChanged).length;
  return {
    exercise: {
      topic: pattern,
      find: whySafe ? "safe" : "mine",
      position,
      flags,
      safe,
      mined,
      proofs,
      mistake: { game, move: mistake.index, cell },
    },
    flaws:
      changed +
      (clues.some(isChanged) ? FLAWS.changedProof : 0) +
      (isBesideThePoint ? FLAWS.otherPattern : 0) +
      (whySafe ? 0 : FLAWS.noSafeCell),
  };
}
