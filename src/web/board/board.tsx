import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type CellIndex, type Size, toCell } from "../../board/size.js";
import { IconButton } from "../views/controls.js";
import type { Wording } from "../wording.js";
import type { Marks, Picture } from "./grid.js";
import { Surface } from "./surface.js";
import { bindZoom } from "./zoom-input.js";

interface Props extends Picture {
  readonly say: Wording;
  /** Called when a board of a new size is on the page. */
  onSurface(surface: Surface): void;
  /** Called after each drawing, with the cells whose face it changed. */
  onDrawn?(changed: readonly CellIndex[], surface: Surface): void;
  /** Laid over the board. */
  readonly children?: ComponentChildren;
}

/** The frame is Preact's; the cells inside it are the grid's own, as there may be ten thousand. */
export function Board({ say, onSurface, onDrawn, children, ...picture }: Props) {
  const { board, marks } = picture;
  const frame = useRef<HTMLDivElement>(null);
  const surface = useRef<Surface | undefined>(undefined);
  const [isCramped, setCramped] = useState(false);

  useLayoutEffect(() => {
    if (!frame.current) return undefined;
    const fresh = new Surface(frame.current, board, say);
    const { grid, viewport } = fresh;
    const fit = () => {
      viewport.fit();
      setCramped(viewport.isCramped);
    };
    const ending = new AbortController();
    fit();
    grid.draw(picture);
    frame.current.firstElementChild?.append(grid.element);
    viewport.centre();
    addEventListener("resize", fit, { signal: ending.signal });
    bindZoom(frame.current, viewport, ending.signal);
    surface.current = fresh;
    onSurface(fresh);
    return () => {
      ending.abort();
      grid.element.remove();
    };
  }, [board.width, board.height, say]);

  useLayoutEffect(() => {
    if (!surface.current) return;
    const changed = surface.current.grid.draw(picture);
    onDrawn?.(changed, surface.current);
  });

  const subject = subjectOf(marks);
  useLayoutEffect(() => {
    if (subject !== undefined) surface.current?.reveal(subject);
  }, [subject]);

  const { actions, board: words } = say.web;
  return (
    <>
      <div class="stage">
        <div class="viewport" ref={frame}>
          <div class="sheet">
            <Ruler size={board} marks={marks} axis={1} />
            <Ruler size={board} marks={marks} axis={0} />
          </div>
        </div>
        {children}
      </div>
      {isCramped && (
        <div class="zoom">
          <IconButton
            icon="minus"
            label={actions.zoomOut}
            onClick={() => surface.current?.viewport.zoom(-1)}
          />
          <IconButton
            icon="whole"
            label={words.zoomWhole}
            onClick={() => surface.current?.viewport.showWhole()}
          />
          <IconButton icon="plus" label={actions.zoomIn} onClick={() => surface.current?.viewport.zoom(1)} />
        </div>
      )}
    </>
  );
}

/** The numbers of the rows or columns that a caption speaks of. */
function Ruler({ size, marks, axis }: { size: Size; marks?: Marks; axis: 0 | 1 }) {
  const numbers = new Set(Array.from(marks?.keys() ?? [], (cell) => toCell(size, cell)[axis]));
  return (
    <div class={axis === 0 ? "ruler rows" : "ruler columns"} aria-hidden="true">
      {Array.from(numbers, (number) => (
        <span key={number} style={{ "--at": number }} data-number={number} />
      ))}
    </div>
  );
}

/** The marked cell that most needs to be seen. */
function subjectOf(marks: Marks = new Map()): CellIndex | undefined {
  const entries = [...marks];
  return (entries.find(([, mark]) => mark === "safe" || mark === "guess") ?? entries.at(0))?.[0];
}
