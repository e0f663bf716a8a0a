// The inner loop of the search for par. A way to clear a board is the set of numbers that it chords, and costs
// a click for each of them, for each mine that they touch, for each lone number that they leave covered, and
// for each connected part. Chords are connected if they are neighbours or border one opening. Openings count
// as members that never leave, so an opening that no chord touches is a part of its own.
//
// Millions of changes are tried and few are made. So each cell's saving is kept up to date, which refuses
// most changes in one look, and the parts are searched only if the answer depends on them.

import type { Layout } from "../board/layout.js";
import { type CellIndex, neighbours } from "../board/size.js";
import { unitsOf } from "./units.js";

/** Of the eight cells around a number, at most the four corners can be apart from each other. */
const MOST_PARTS_AROUND = 4;

export class ChordSet {
  /** The numbers that could be chorded. */
  readonly candidates: CellIndex[] = [];
  /** For each cell, 1 if it is chorded or stands for an opening. */
  readonly members: Uint8Array;
  /** The clicks that the set takes, less the board's 3BV. */
  cost = 0;
  /** For each number or opening, those that it is connected to. */
  private readonly links: CellIndex[][];
  /** For each number, the mines and the lone numbers that its chord touches, and the other way round. */
  private readonly touched: CellIndex[][];
  private readonly touchedBy: CellIndex[][];
  /** What touching a cell costs: 1 for a mine's flag, -1 for a lone number's click. */
  private readonly price: Int8Array;
  private readonly touches: Uint8Array;
  /** For each number, the cost of having its chord against not having it, the parts aside. */
  private readonly ownCost: Int8Array;
  private readonly linkedMembers: Int32Array;
  private readonly seenAt: Int32Array;
  private readonly queue: Int32Array;
  private search = 0;

  constructor(layout: Layout) {
    const { mined, counts } = layout;
    const units = unitsOf(layout);
    const lists = () => Array.from(units, (): CellIndex[] => []);
    this.links = lists();
    this.touched = lists();
    this.touchedBy = lists();
    this.members = Uint8Array.from(units, (unit, cell) => Number(unit === cell && counts[cell] === 0));
    this.price = Int8Array.from(
      units,
      (unit, cell) => mined[cell] - Number(unit === cell && counts[cell] > 0),
    );
    this.touches = new Uint8Array(units.length);
    this.ownCost = new Int8Array(units.length).fill(1);
    this.linkedMembers = new Int32Array(units.length);
    this.seenAt = new Int32Array(units.length);
    this.queue = new Int32Array(units.length);

    for (let cell = 0; cell < units.length; cell++) {
      if (mined[cell] || counts[cell] === 0) continue;
      this.candidates.push(cell);
      const around = neighbours(layout, cell);
      const safe = around.filter((near) => !mined[near]);
      this.links[cell] = [...new Set(safe.map((near) => (counts[near] === 0 ? units[near] : near)))];
      for (const opening of this.links[cell].filter((link) => this.members[link])) {
        this.links[opening].push(cell);
        this.linkedMembers[cell]++;
      }
      this.touched[cell] = [cell, ...around].filter((near) => this.price[near] !== 0);
      for (const near of this.touched[cell]) {
        this.touchedBy[near].push(cell);
        this.ownCost[cell] += this.price[near];
      }
    }
  }

  /** Adds or drops a chord, unless that would cost more than `allowance` clicks. */
  tryFlip(cell: CellIndex, allowance: number): void {
    const sign = this.members[cell] ? -1 : 1;
    const linked = this.linkedMembers[cell];
    // The chord makes one part of all that it is linked to: between one and `linked` parts, or none.
    const own = this.ownCost[cell] + 1;
    const leastChange = sign > 0 ? own - Math.min(linked, MOST_PARTS_AROUND) : Math.min(linked, 1) - own;
    if (leastChange > allowance) return;
    const change = sign * (own - (linked < 2 ? linked : this.partsAround(cell)));
    if (change > allowance) return;
    this.cost += change;
    this.flip(cell, sign);
  }

  private flip(cell: CellIndex, sign: number): void {
    const { members, touches, ownCost, linkedMembers } = this;
    for (const link of this.links[cell]) linkedMembers[link] += sign;
    for (const near of this.touched[cell]) {
      const others = sign > 0 ? touches[near]++ : --touches[near];
      if (others > 1) continue;
      // A cell's price falls to a chord only while no other chord touches it.
      for (const other of this.touchedBy[near]) {
        if (other !== cell && members[other] === others) ownCost[other] -= sign * this.price[near];
      }
    }
    members[cell] += sign;
  }

  /** How many parts the members linked to this cell are in, without it. */
  private partsAround(cell: CellIndex): number {
    const { members, links, seenAt, queue } = this;
    const wanted = ++this.search;
    const seen = ++this.search;
    for (const link of links[cell]) seenAt[link] = wanted;
    seenAt[cell] = seen;
    let left = this.linkedMembers[cell];
    let parts = 0;
    for (const first of links[cell]) {
      if (!members[first] || seenAt[first] === seen) continue;
      parts++;
      if (--left === 0) return parts;
      seenAt[first] = seen;
      queue[0] = first;
      for (let at = 0, length = 1; at < length; at++) {
        for (const next of links[queue[at]]) {
          if (!members[next] || seenAt[next] === seen) continue;
          if (seenAt[next] === wanted && --left === 0) return parts;
          seenAt[next] = seen;
          queue[length++] = next;
        }
      }
    }
    return parts;
  }
}
