// Finds a topic in real play: deals a hard board, and plays it by one clue at a time, then by two, and by a
// lucky guess where those are stuck. Each time that one clue is not enough, it looks for the topic.
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { type Layout, makeLayout } from "../board/layout.js";
import { LEVELS } from "../board/levels.js";
import { COVERED } from "../board/position.js";
import { type CellIndex, cellCount } from "../board/size.js";
import { dealAtRandom } from "../generator/random-layout.js";
import type { Random } from "../generator/seed.js";
import { analyse } from "../solver/analyse.js";
import { RULES } from "../solver/proofs/patterns.js";
import { GRADES } from "../solver/proofs/proof.js";
import { MINED, ProofState, SAFE, sizeOf, UNSETTLED } from "../solver/proofs/proof-state.js";
import { pairDeductionsOf } from "../solver/proofs/two-clues.js";
import type { Topic } from "./exercise.js";
import { shuffled } from "./shuffle.js";

/** As dense as a hard board. A planted pattern needs only its surroundings. */
const PLANTED_BOARD = { width: 12, height: 10, mines: 25 };

/**
 * Patterns that are too rare to wait for: the 2-2-2 corner shows on one board in twenty. They are laid on
 * a random board. Each letter hides one mine, `.` is safe, `o` is open, and `?` is left to chance and
 * opened if it is safe, as the part of the board that the player came from.
 */
const PLANTED: Partial<Record<Topic, readonly string[]>> = {
  "1-2-1": [" .A.B. ", " ..... ", "?..o..?", "?.....?", "???????", "???????"],
  "1-2-2-1": ["..AB..", "......", "C.o..D", "C....D", " ???? ", "??????"],
  "1-3-1-corner": ["  .AAB", "  ...C", " ?.o.C", "??....", "????  ", "???   "],
  "2-2-2-corner": ["  ABB.", "  ...C", " ?.o.C", "??...D", "????  ", "???   "],
};

/** A place in a game where the topic may be. `seen` changes as the game goes on. */
interface Sighting {
  readonly layout: Layout;
  readonly seen: Int8Array;
  readonly cells: readonly CellIndex[];
}

/** The sightings of one game. Without `opensBehind`, a planted pattern stands in a first opening. */
export function* sightings(topic: Topic, random: Random, opensBehind: boolean): Generator<Sighting> {
  const { layout, opened } = dealFor(topic, random, opensBehind);
  const { width, height } = layout;
  const state = new ProofState({ width, height, clues: new Int8Array(cellCount(layout)).fill(COVERED) });
  let [played, looked] = [0, 0];
  for (let moves = opened; moves.length > 0; ) {
    for (const cell of moves) settle(state, layout, cell);
    if (topic === "full" || topic === "satisfied") yield { layout, seen: state.clues, cells: [moves[0]] };
    while (played < state.changed.length) {
      const clue = state.changed[played++];
      const needs = state.needs(clue);
      if (needs > 0 && needs < sizeOf(state.unsettled[clue])) continue;
      for (const cell of state.cellsIn(clue)) settle(state, layout, cell);
    }
    // A planted pattern is above the first cell, now or never.
    const changed = topic in PLANTED ? [opened[0] - width] : state.changed.slice(looked);
    const fresh = [...new Set(changed.filter((clue) => state.isLive(clue)))];
    looked = played;
    const proven = fresh
      .flatMap((clue) => pairDeductionsOf(state, clue))
      .flatMap((pair) => [
        ...state.cellsIn(pair.greater, pair.mined),
        ...state.cellsIn(pair.lesser, pair.safe),
      ]);
    for (const cells of placesOf(topic, state, fresh, proven.length === 0)) {
      yield { layout, seen: state.clues, cells };
    }
    if (topic in PLANTED) return;
    moves = proven.length > 0 ? proven : luckyGuess(state, layout, random);
  }
}

/** Where to look, among the clues that have changed. `isStuck` says that two clues at a time prove nothing. */
function placesOf(topic: Topic, state: ProofState, fresh: CellIndex[], isStuck: boolean): CellIndex[][] {
  if (topic === "guess" || topic === "mine-count")
    return isStuck && fresh.length > 0 ? [fresh.slice(-1)] : [];
  if (topic === "chain") {
    const safe = isStuck ? analyse(state).safe : [];
    return safe.slice(0, 1).map((cell) => [cell]);
  }
  // A wall pattern has no flag beside it, which spares most of the looking.
  const worthALook = fresh.filter((clue) => GRADES[topic] > 2 || state.minesFound[clue] === 0);
  const proofs = worthALook.flatMap((clue) => RULES.flatMap((rule) => rule(state, clue)));
  const places = proofs.filter(({ pattern }) => pattern === topic).map(({ clues }) => clues);
  return [...new Map(places.map((clues) => [clues.join(), clues])).values()];
}

function dealFor(
  topic: Topic,
  random: Random,
  opensBehind: boolean,
): { layout: Layout; opened: CellIndex[] } {
  const picture = PLANTED[topic] ?? ["o"];
  const spec = topic in PLANTED ? PLANTED_BOARD : LEVELS.hard;
  const top = uniformInt(random, 0, spec.height - picture.length);
  const left = uniformInt(random, 0, spec.width - picture[0].length);
  const cells = picture.flatMap((row, y) =>
    [...row].map((sign, x) => ({ sign, cell: (top + y) * spec.width + left + x })),
  );
  const start = cells[picture.join("").indexOf("o")].cell;
  const { mined } = dealAtRandom({ spec, mode: "modern", start, seed: `${random.next()}` });
  const laid = new Set([".", "o"]);
  for (const { sign, cell } of shuffled(cells, random)) {
    if (sign === " " || sign === "?") continue;
    mined[cell] = Number(!laid.has(sign));
    laid.add(sign);
  }
  const behind = cells.flatMap(({ sign, cell }) => (sign === "?" && !mined[cell] ? cell : []));
  return { layout: makeLayout(spec, mined), opened: opensBehind ? [start, ...behind] : [start] };
}

function luckyGuess(state: ProofState, layout: Layout, random: Random): CellIndex[] {
  const clue = state.changed.findLast((each) => state.isLive(each));
  const safe = clue === undefined ? [] : state.cellsIn(clue).filter((cell) => !layout.mined[cell]);
  return shuffled(safe, random).slice(0, 1);
}

/** Flags a mine or opens a safe cell, and with a 0 the cells around it. */
function settle(state: ProofState, layout: Layout, cell: CellIndex): void {
  if (state.marks[cell] !== UNSETTLED) return;
  state.mark(cell, layout.mined[cell] ? MINED : SAFE);
  if (layout.mined[cell]) return;
  state.clues[cell] = layout.counts[cell];
  state.changed.push(cell);
  if (layout.counts[cell] === 0) for (const near of state.cellsIn(cell)) settle(state, layout, near);
}
