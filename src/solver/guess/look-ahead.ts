import type { CellIndex } from "../../board/size.js";
import type { Survey } from "../survey.js";
import { frontierCandidates, interiorCandidates } from "./candidates.js";
import { withDeadCells } from "./dead-cells.js";
import { HAIR, type Scene } from "./scene.js";
import type { Trap } from "./traps.js";
import { T } from "./tune.js";

export interface Guess {
  readonly cell: CellIndex;
  readonly score: number;
  /** The chance that it leaves a safe cell to open, if it is safe itself. */
  readonly progress: number;
}

export function lookAhead(scene: Scene, traps: readonly Trap[]): Guess | undefined {
  const { chances, survey, ledger } = scene;
  const relief = new Map<CellIndex, number>();
  for (const { cells, walls, loss } of traps) {
    for (const cell of [...cells, ...walls]) relief.set(cell, (relief.get(cell) ?? 0) + loss);
  }
  const promise = (cell: CellIndex) =>
    1 - chances[cell] + T.trap * Math.min(relief.get(cell) ?? 0, chances[cell]);
  const cells = withDeadCells(survey, ledger, (isDead) =>
    [...new Set([...frontierCandidates(scene), ...interiorCandidates(scene), ...relief.keys()])]
      .filter((cell) => !isDead(cell))
      .sort((a, b) => promise(b) - promise(a)),
  );
  let best: Guess | undefined;
  for (const cell of cells.slice(0, T.most)) {
    if (promise(cell) < T.window * promise(cells[0])) break;
    if (best && promise(cell) * (1 + T.progress) < best.score) break;
    const safety = 1 - chances[cell];
    const outcomes = scene.open(cell, survey, safety);
    if (!outcomes) break;
    if (outcomes.length === 1) continue;
    let next = 0;
    let progress = 0;
    for (const { chance, survey } of outcomes) {
      const { safe, least, second } = prospects(scene, survey, cell);
      if (safe > 0) progress += chance;
      next += chance * (safe > 0 ? 1 : 1 - least * (1 - T.second) - second * T.second);
    }
    const score = (promise(cell) / safety) * next * (1 + T.progress * progress);
    if (!best || score > best.score + HAIR) best = { cell, score, progress: progress / safety };
  }
  return best;
}

export function prospects({ ledger }: Scene, survey: Survey, opened: CellIndex) {
  return withDeadCells(survey, ledger, (isDead) => {
    const { interior, interiorChance, tallies } = survey;
    let safe = interiorChance === 0 ? interior : 0;
    let least = interior > 0 && interiorChance > 0 ? interiorChance : 0.5;
    let second = interior > 1 ? least : 0.5;
    for (let t = 0; t < tallies.length; t++) {
      const { groups } = tallies[t].walk.region;
      for (let g = 0; g < groups.length; g++) {
        const chance = survey.chances[t][g];
        if (chance >= second) continue;
        for (const cell of groups[g].cells) {
          if (cell === opened || chance >= second || isDead(cell)) continue;
          if (chance === 0) safe++;
          else {
            second = Math.max(least, chance);
            least = Math.min(least, chance);
          }
        }
      }
    }
    return { safe, least, second };
  });
}
