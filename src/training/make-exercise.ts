// Makes an exercise: finds the topic in a game, tries frames around the place, and keeps the first crop
// in which nothing else as easy leads to a safe cell.
import { uniformInt } from "pure-rand/distribution/uniformInt";
import type { Position } from "../board/position.js";
import { neighbours, type Size } from "../board/size.js";
import { randomFrom } from "../generator/seed.js";
import { analyse } from "../solver/analyse.js";
import { proveSafeMove } from "../solver/proofs/explain.js";
import type { Proof } from "../solver/proofs/proof.js";
import { ProofState } from "../solver/proofs/proof-state.js";
import { rounds } from "../solver/proofs/rounds.js";
import { crop, framesAround, TURNS } from "./crop.js";
import { coveredCells, type Exercise, plainMines, type Topic } from "./exercise.js";
import { shuffled } from "./shuffle.js";
import { sightings } from "./sightings.js";

/** The larger hide the pattern better, and the smaller leave out more of what would spoil it. */
const FRAME_SIZES: readonly Size[] = [
  { width: 7, height: 6 },
  { width: 6, height: 7 },
  { width: 6, height: 5 },
  { width: 5, height: 6 },
  { width: 6, height: 4 },
  { width: 4, height: 6 },
];
const FRAMES_TRIED = 3;
/** More clues than this in one step is work, not practice. */
const MAX_CLUES = 4;
const MAX_CELLS_COUNTED = 12;
/** With fewer, a blind click would be right too often. */
const MIN_WRONG_CELLS = 2;
const MIN_CLUES_TO_GUESS_AT = 4;

export interface ExerciseRequest {
  readonly topic: Topic;
  readonly seed: string;
  /** The exact size, which must be one of `FRAME_SIZES`. Without it the size varies. */
  readonly size?: Size;
}

/** The same request gives the same exercise. */
export function makeExercise({ topic, seed, size: wanted }: ExerciseRequest): Exercise {
  const random = randomFrom(`${topic}/${seed}`);
  const opensBehind = uniformInt(random, 0, 1) === 0;
  // A frame may be turned on its side, so one that stands the other way can give the wanted size too.
  const sizes = wanted ? [wanted, { width: wanted.height, height: wanted.width }] : FRAME_SIZES;
  for (;;) {
    for (const { layout, seen, cells } of sightings(topic, random, opensBehind)) {
      for (const size of sizes) {
        for (const frame of shuffled(framesAround(layout, cells, size), random).slice(0, FRAMES_TRIED)) {
          const cut = crop(layout, seen, frame, uniformInt(random, 0, TURNS - 1));
          if (!cut || (wanted && cut.position.width !== wanted.width)) continue;
          const exercise = exerciseOn(topic, cut.position);
          if (exercise) return exercise;
        }
      }
    }
  }
}

/** The position as an exercise, if it is a good one for the topic. */
function exerciseOn(topic: Topic, position: Exercise["position"]): Exercise | undefined {
  const known = plainMines(position);
  const unknown = coveredCells(position).filter((cell) => !known.includes(cell));
  if (topic === "mine-count" && unknown.length > MAX_CELLS_COUNTED) return undefined;
  const steps = firstSteps(position);
  const wanted = topic === "full" ? "satisfied" : topic;
  if (steps.some(({ pattern, clues }) => pattern !== wanted || clues.length > MAX_CLUES)) return undefined;

  const { safe, mined } = analyse(position);
  if (unknown.length - safe.length < MIN_WRONG_CELLS) return undefined;
  if (topic === "guess") {
    const clues = new Set(unknown.flatMap((cell) => neighbours(position, cell)));
    const isWorthALook =
      [...clues].filter((cell) => position.clues[cell] > 0).length >= MIN_CLUES_TO_GUESS_AT;
    return isWorthALook
      ? { topic, find: "safe", position, flags: known, safe, mined, proofs: [] }
      : undefined;
  }
  const proofs = proveSafeMove(position);
  if (proofs?.at(-1)?.pattern !== wanted || proofs.slice(0, -1).some(({ grade }) => grade > 1))
    return undefined;
  // The counter is on the screen, and should matter only where it is the topic.
  if (topic !== "mine-count" && analyse({ ...position, mines: undefined }).safe.length < safe.length) {
    return undefined;
  }
  if (topic !== "full") return { topic, find: "safe", position, flags: known, safe, mined, proofs };
  // `full` proves only mines, so its exercise leaves unflagged those that every safe cell waits for.
  const needed = steps.flatMap(({ knownMined }) => knownMined);
  const flags = known.filter((cell) => !needed.includes(cell));
  return { topic, find: "mine", position, flags, safe, mined, proofs: proofs.slice(0, 1) };
}

/** The easiest steps that there are, once the mines that one clue shows are flagged. */
function firstSteps(position: Position): Proof[] {
  for (const { found } of rounds(position, new ProofState(position))) {
    if (found[0].pattern !== "full") return found;
  }
  return [];
}
