import { render } from "preact";
import { type CellIndex, type Size, toCell } from "../../board/size.js";
import type { Caption, DrawnGroup } from "../../wording/caption.js";
import { groupLabel } from "./group-label.js";
import "../styles/argument.css";

const COLOURS = 5;
/** A group of all the cells that are left can be a whole huge board, and then only its sentence tells of it. */
const MAX_CELLS_OUTLINED = 2000;

interface Props {
  readonly size: Size;
  readonly caption: Caption;
}

/** Draws a step of an argument over the cells. Screen readers get the caption's own text instead. */
export function drawArgument(overlay: HTMLElement, size: Size, caption: Caption | undefined): void {
  render(caption && <Drawing size={size} caption={caption} />, overlay);
}

function Drawing({ size, caption: { marks, drawing } }: Props) {
  if (!drawing) return null;
  const groups = drawing.groups.filter(({ cells }) => cells.length <= MAX_CELLS_OUTLINED);
  const at = (cell: CellIndex) => {
    const [row, column] = toCell(size, cell);
    return { "--y": row - 1, "--x": column - 1 };
  };
  const sourceOf = (clue: CellIndex) => groups.findLast(({ clues }) => clues.includes(clue));
  const clues = new Set([
    ...groups.flatMap((group) => group.clues),
    ...(drawing.alsoRead ?? []),
    ...drawing.reduced.keys(),
    ...[...marks.keys()].filter((cell) => marks.get(cell) === "clue"),
  ]);
  return (
    <>
      {groups.map((group, index) => (
        <Group
          key={group.colour}
          size={size}
          group={group}
          others={groups.filter((other) => other !== group)}
          isInner={groups
            .slice(0, index)
            .some((other) => other.cells.some((cell) => group.cells.includes(cell)))}
        />
      ))}
      {Array.from(clues, (clue) => {
        const source = sourceOf(clue);
        const reduced = drawing.reduced.get(clue);
        return (
          <div
            key={clue}
            class={marks.get(clue) === "clue" ? "source now" : "source"}
            data-colour={source && colourOf(source)}
            style={at(clue)}
          >
            {source?.letter && <b class="letter">{source.letter}</b>}
            {reduced !== undefined && <b class="reduced">{reduced}</b>}
          </div>
        );
      })}
      {Array.from(drawing.supposed, ([cell, isMine]) => (
        <div key={cell} class={isMine ? "supposed as-mine" : "supposed as-safe"} style={at(cell)} />
      ))}
    </>
  );
}

function colourOf({ colour }: DrawnGroup): number | "none" {
  return colour === undefined ? "none" : colour % COLOURS;
}

/** An outline round each piece of the group, its badge on the largest, and its letter on the others. */
function Group({
  size,
  group,
  others,
  isInner,
}: {
  size: Size;
  group: DrawnGroup;
  others: readonly DrawnGroup[];
  isInner: boolean;
}) {
  const cells = new Set(group.cells);
  const sidesOf = (cell: CellIndex) => {
    const column = cell % size.width;
    const [left, right] = [column > 0 ? cell - 1 : -1, column < size.width - 1 ? cell + 1 : -1];
    return [cell - size.width, right, cell + size.width, left];
  };
  const shared = new Set(others.flatMap((other) => other.cells));
  const pieces = piecesOf(cells, sidesOf).sort((a, b) => b.length - a.length);
  return (
    <div class={isInner ? "group inner" : "group"} data-colour={colourOf(group)}>
      {group.cells.map((cell) => {
        const [top, right, bottom, left] = sidesOf(cell).map((side) => Number(!cells.has(side)));
        const [row, column] = toCell(size, cell);
        const style = {
          "--y": row - 1,
          "--x": column - 1,
          "--t": top,
          "--r": right,
          "--b": bottom,
          "--l": left,
        };
        return <div key={cell} class="outline" style={style} />;
      })}
      {pieces.map((piece, index) => {
        const own = piece.filter((cell) => !shared.has(cell));
        const [y, x] = middleOf(size, own.length > 0 ? own : piece);
        const text = index === 0 ? groupLabel(group) : group.letter;
        return (
          text && (
            <b key={piece[0]} class="badge" style={{ "--y": y, "--x": x }}>
              {text}
            </b>
          )
        );
      })}
    </div>
  );
}

function piecesOf(cells: ReadonlySet<CellIndex>, sidesOf: (cell: CellIndex) => CellIndex[]): CellIndex[][] {
  const left = new Set(cells);
  const pieces: CellIndex[][] = [];
  for (const first of left) {
    const piece = [first];
    left.delete(first);
    for (const cell of piece) piece.push(...sidesOf(cell).filter((side) => left.delete(side)));
    pieces.push(piece);
  }
  return pieces;
}

/**
 * Of the cells and the edges between those side by side, the one nearest to their centre. Rows and columns count
 * from 0. It is never between two rows, because the clues' letters are there.
 */
function middleOf(size: Size, cells: readonly CellIndex[]): readonly [y: number, x: number] {
  const places = cells.map((cell) => [Math.floor(cell / size.width), cell % size.width] as const);
  const edges = cells.flatMap((cell, at) => {
    const [y, x] = places[at];
    return x < size.width - 1 && cells.includes(cell + 1) ? [[y, x + 0.5] as const] : [];
  });
  const [y, x] = [0, 1].map((axis) => places.reduce((sum, place) => sum + place[axis], 0) / places.length);
  const away = (place: readonly [number, number]) => Math.hypot(place[0] - y, place[1] - x);
  return [...edges, ...places].reduce((best, place) => (away(place) < away(best) ? place : best));
}
