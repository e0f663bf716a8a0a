// Plays fair games and judges them by plain search. It shares no code with the solver or the referee.
import { createHash } from "node:crypto";
import { Game } from "../../src/library/game.js";
import { around, regionsOf } from "../support/logic.js";

const MOST_TRIES = 1_000_000;

/** Plain search cannot finish every region of a large board, and such a game goes unjudged. */
export class TooHard extends Error {}

/** For each covered cell, the values that it has in some layout: bit 1 for safe, and bit 2 for a mine. */
function possibilities(size, faces, supposed = []) {
  const known = new Map(supposed);
  const covered = [...faces].flatMap((face, cell) => ("#F".includes(face) ? cell : []));
  const isCovered = new Set(covered);
  const clues = [...faces].flatMap((face, cell) => {
    const cells = around(size, cell).filter((near) => isCovered.has(near));
    return isCovered.has(cell) || cells.length === 0 ? [] : { cells, mines: Number(face) || 0 };
  });
  const rest = ({ cells, mines }) => ({
    cells: cells.filter((cell) => !known.has(cell)),
    mines: cells.reduce((left, cell) => left - (known.get(cell) ?? 0), mines),
  });
  for (let before = -1; before < known.size; ) {
    before = known.size;
    for (const clue of clues) {
      const { cells, mines } = rest(clue);
      if (mines < 0 || mines > cells.length) return undefined;
      if (mines === 0 || mines === cells.length) for (const cell of cells) known.set(cell, mines ? 1 : 0);
    }
  }

  const rules = clues.map(rest).filter(({ cells }) => cells.length > 0);
  const rulesOn = new Map(covered.map((cell) => [cell, []]));
  for (const rule of rules) for (const cell of rule.cells) rulesOn.get(cell).push(rule);
  const linked = (rule) => rule.cells.flatMap((cell) => rulesOn.get(cell));
  const interior = covered.filter((cell) => !known.has(cell) && rulesOn.get(cell).length === 0);
  const parts = [...regionsOf(rules, linked).map((region) => searched(region, rulesOn)), unruled(interior)];

  const { mines } = rest({ cells: covered, mines: size.mines });
  if (!totalsOf(parts).has(mines)) return undefined;
  const values = new Map([...known].map(([cell, mine]) => [cell, 1 << mine]));
  for (const part of parts) {
    const elsewhere = totalsOf(parts.filter((other) => other !== part));
    for (const [count, seen] of part.byCount) {
      if (!elsewhere.has(mines - count)) continue;
      for (const [at, cell] of part.cells.entries()) values.set(cell, values.get(cell) | seen[at]);
    }
  }
  return values;
}

/** Tries every way to meet a region's rules, and notes the values seen with each number of mines. */
function searched(region, rulesOn) {
  const cells = [...new Set(region.flatMap((rule) => rule.cells))];
  for (const rule of region) Object.assign(rule, { needs: rule.mines, room: rule.cells.length });
  const byCount = new Map();
  const chosen = [];
  let tries = 0;
  function search(at, count) {
    if (++tries > MOST_TRIES) throw new TooHard();
    if (at === cells.length) {
      if (!byCount.has(count)) byCount.set(count, new Uint8Array(cells.length));
      const seen = byCount.get(count);
      for (let each = 0; each < at; each++) seen[each] |= 1 << chosen[each];
      return;
    }
    const rules = rulesOn.get(cells[at]);
    for (const mine of [0, 1]) {
      if (rules.some(({ needs, room }) => needs < mine || needs - mine >= room)) continue;
      chosen[at] = mine;
      for (const rule of rules) [rule.needs, rule.room] = [rule.needs - mine, rule.room - 1];
      search(at + 1, count + mine);
      for (const rule of rules) [rule.needs, rule.room] = [rule.needs + mine, rule.room + 1];
    }
  }
  search(0, 0);
  return { cells, byCount };
}

function unruled(cells) {
  const seenWith = (count) => new Uint8Array(cells.length).fill((count < cells.length) | ((count > 0) << 1));
  return { cells, byCount: new Map(Array.from({ length: cells.length + 1 }, (_, n) => [n, seenWith(n)])) };
}

function totalsOf(parts) {
  const add = (totals, { byCount }) =>
    new Set([...totals].flatMap((total) => [...byCount.keys()].map((count) => total + count)));
  return parts.reduce(add, new Set([0]));
}

/** Whether the cells tied to this one have two arrangements that no number could ever tell apart. */
function isFiftyFifty(size, faces, values, cell) {
  const [ifSafe, ifMined] = [0, 1].map((mine) => possibilities(size, faces, [[cell, mine]]));
  const tied = [...values.keys()].filter((other) => (ifSafe.get(other) ^ ifMined.get(other)) === 3);
  const change = (cells) => cells.reduce((sum, each) => sum + ifMined.get(each) - ifSafe.get(each), 0);
  const isBlind = (witness) =>
    tied.includes(witness) ||
    values.get(witness) === 2 ||
    change(around(size, witness).filter((near) => tied.includes(near))) === 0;
  return change(tied) === 0 && tied.flatMap((each) => around(size, each)).every(isBlind);
}

/** What opening these cells at once is, and whether it must lose. */
function rulingOn(size, faces, values, targets) {
  const unproven = targets.filter((cell) => values.get(cell) !== 1);
  if (unproven.length === 0) return { kind: "safe", loses: false };
  if (unproven.some((cell) => values.get(cell) === 2)) return { kind: "blunder", loses: true };
  const hasSafeCell = [...values.values()].includes(1);
  if (hasSafeCell && !unproven.every((cell) => isFiftyFifty(size, faces, values, cell))) {
    return { kind: "needless-guess", loses: true };
  }
  const allSafe = unproven.map((cell) => [cell, 0]);
  return { kind: "forced-guess", loses: possibilities(size, faces, allSafe) === undefined };
}

/**
 * Plays a seeded game, with an opening or a chord at random as often as `recklessness` says.
 * Gives the game and each move's ruling, and throws at the first outcome that breaks the rules.
 */
export function playUmpired(spec, seed, recklessness) {
  let draws = 0;
  const chance = () => createHash("md5").update(`${seed}/${draws++}`).digest().readUInt32LE() / 2 ** 32;
  const anyOf = (list) => list[Math.floor(chance() * list.length)];
  const place = (cell) => [Math.floor(cell / spec.width) + 1, (cell % spec.width) + 1];
  const game = new Game({ ...spec, mode: "fair", seed });
  const rulings = [];
  const facesNow = () => game.rows.join("");

  function make(action, cell, targets, values) {
    const before = facesNow();
    const ruling = rulingOn(spec, before, values, targets);
    game[action](place(cell));
    rulings.push({ action, ...ruling });
    const after = facesNow();
    const where = `in game ${seed}, at move ${rulings.length}`;
    if (ruling.loses !== (game.status === "lost")) throw new Error(`${ruling.kind}: ${game.status} ${where}`);
    const hasChanged = (face, at) => /[\d_]/.test(face) && after[at] !== face;
    if ([...before].some(hasChanged)) throw new Error(`a number changed ${where}`);
  }

  /** Flags as many cells around a number as it counts, right or wrong, and chords it. */
  function chordAtRandom(faces, values) {
    const coveredAround = (cell) => around(spec, cell).filter((near) => values.has(near));
    const clue = anyOf(
      [...faces].flatMap((face, cell) => (coveredAround(cell).length > Number(face) ? cell : [])),
    );
    if (clue === undefined) return;
    const targets = coveredAround(clue);
    const takeAny = () => targets.splice(Math.floor(chance() * targets.length), 1)[0];
    const flags = Array.from({ length: Number(faces[clue]) }, takeAny);
    for (const flag of flags) game.toggleFlag(place(flag));
    make("chord", clue, targets, values);
    for (const flag of flags) game.toggleFlag(place(flag));
  }

  game.open(place(Math.floor(chance() * spec.width * spec.height)));
  while (game.status === "playing") {
    const faces = facesNow();
    const values = possibilities(spec, faces);
    const cellsThatAre = (value) => [...values.keys()].filter((cell) => values.get(cell) === value);
    const open = (cell) => make("open", cell, [cell], values);
    const safe = cellsThatAre(1);
    if (chance() < recklessness) {
      if (chance() < 0.5) chordAtRandom(faces, values);
      else open(anyOf([...values.keys()]));
    } else if (safe.length === 0) {
      if (chance() < 0.1) chordAtRandom(faces, values);
      else open(anyOf(cellsThatAre(3)));
    } else {
      // A 50/50 may be taken at any time, so one is sometimes taken while there are safe cells.
      const early = cellsThatAre(3).length > 0 && anyOf(cellsThatAre(3));
      if (early !== false && isFiftyFifty(spec, faces, values, early)) open(early);
      else for (const cell of safe) if (facesNow()[cell] === "#") open(cell);
    }
  }
  return { game, rulings };
}
