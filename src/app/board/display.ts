// The plain data that a model hands to a front end to draw.

import type { CellIndex, Part } from "../../board/size.js";
import type { BoardView } from "../../game/view.js";
import type { Analysis } from "../../solver/analyse.js";
import type { Caption } from "../../wording/caption.js";
import type { Figure } from "../../wording/session.js";
import type { Command } from "../commands.js";
import type { Screen } from "../screens.js";

/** A board, and all that is drawn on it. */
export interface BoardDisplay {
  readonly board: BoardView;
  /** What rows and columns are counted from, if the board's outer lines only stand for what is out of sight. */
  readonly part?: Part;
  /** Only what it marks on the board; its words are in the commentary. */
  readonly caption?: Caption;
  /** The cell to begin from, until one is open. */
  readonly start?: CellIndex;
  readonly odds?: Analysis;
  /** Numbers with nothing left to do around them are drawn faint. */
  readonly dimsNumbers?: boolean;
  /** The cell to bring into sight, whenever it or `asked` changes. */
  readonly focus?: { readonly cell: CellIndex; readonly asked?: number };
}

/** All that is said beside a board, in the order of its fields. */
export interface Commentary {
  /** How the game or the move turned out. */
  readonly verdict?: { readonly tone: Tone; readonly title?: string; readonly text?: string };
  /** A link that follows the verdict, for a player who wants more than its one sentence. */
  readonly offer?: Command;
  readonly notice?: string;
  readonly remark?: Remark;
  /** What the figures on the board mean. A front end that has a legend of its own leaves it out. */
  readonly legend?: string;
  readonly asides?: readonly string[];
  readonly figures?: readonly Figure[];
  /** Work under way, which the `back` action cancels. Say so only once it proves slow. */
  readonly waiting?: { readonly text: string; readonly fraction?: number };
}

export type Tone = "good" | "bad" | "neutral";

/** One step of a hint or an explanation. */
export interface Remark {
  readonly caption: Caption;
  /** Its place among several, counted from 1. */
  readonly step?: { readonly number: number; readonly of: number };
  /** What the `hint` action shows next. */
  readonly next?: "where" | "why" | "step" | "safe-move";
  /** The `pattern` action shows this step's mines one by one, and not its pattern's page. */
  readonly canExpand?: boolean;
  /** It is one of those mines. After the last, the reason goes on where it was. */
  readonly isDetour?: boolean;
}

/** The rows and columns that the words beside a drawn board name, as in "(2,6)". Every language writes them so. */
export function placesNamedIn({
  verdict,
  notice,
  remark,
  asides = [],
}: Commentary): [row: number, column: number][] {
  const shown = [verdict?.text, notice, remark?.caption.pointing ?? remark?.caption.text, ...asides].join(
    " ",
  );
  return Array.from(shown.matchAll(/\((\d+),(\d+)\)/g), ([, row, column]) => [Number(row), Number(column)]);
}

/** One choice among a few. */
export interface Options {
  readonly label: string;
  readonly options: readonly { readonly label: string; readonly meaning?: string; choose(): void }[];
  /** Its place in `options`. */
  readonly chosen: number;
}

export function optionsOf<Value>(
  label: string,
  values: readonly Value[],
  chosen: Value,
  describe: (value: Value) => [label: string, meaning?: string],
  choose: (value: Value) => void,
): Options {
  const options = values.map((value) => {
    const [name, meaning] = describe(value);
    return { label: name, meaning, choose: () => choose(value) };
  });
  return { label, options, chosen: values.indexOf(chosen) };
}

/** Opens the page of the pattern that a caption names, if it names one. */
export function showPatternOf(app: { show(screen: Screen): void }, caption: Caption | undefined): void {
  if (caption?.pattern) app.show({ name: "pattern", pattern: caption.pattern });
}

/** The cell that a caption comes to: it marks its conclusion last. */
export function subjectOf(caption: Caption | undefined): CellIndex | undefined {
  const marks = [...(caption?.marks ?? [])].filter(([, mark]) => mark !== "known");
  const [cell] = marks.findLast(([, mark]) => mark === "safe" || mark === "guess") ?? marks.at(-1) ?? [];
  return (
    cell ?? caption?.drawing?.groups.at(-1)?.cells[0] ?? [...(caption?.drawing?.supposed.keys() ?? [])].at(-1)
  );
}

/** Opposite corners of what a step of an argument draws, to bring into sight before its focus. */
export function cornersOf({ board: { width }, caption }: BoardDisplay): CellIndex[] {
  const cells = caption?.drawing?.groups.flatMap((group) => [...group.cells, ...group.clues]) ?? [];
  if (cells.length === 0) return [];
  const rows = cells.map((cell) => Math.floor(cell / width));
  const columns = cells.map((cell) => cell % width);
  const corner = (pick: (a: number, b: number) => number) => {
    const extreme = (places: number[]) => places.reduce((a, b) => pick(a, b));
    return extreme(rows) * width + extreme(columns);
  };
  return [corner(Math.min), corner(Math.max)];
}

/**
 * The step that is on show after `turns` presses of the `hint` action, which go round. A safe move that
 * follows the reason for a mistake is no part of that reason, so its steps are counted apart.
 */
export function stepOf(captions: readonly Caption[], turns: number): Remark | undefined {
  if (captions.length < 2) return captions[0] && { caption: captions[0] };
  const at = turns % captions.length;
  const safeMove = captions.findIndex(({ startsSafeMove }) => startsSafeMove);
  const [first, end] = at < safeMove ? [0, safeMove] : [Math.max(safeMove, 0), captions.length];
  return {
    caption: captions[at],
    step: end - first > 1 ? { number: at - first + 1, of: end - first } : undefined,
    next: at + 1 === safeMove ? "safe-move" : "step",
  };
}
