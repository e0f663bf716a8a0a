import { useLayoutEffect, useRef } from "preact/hooks";
import { CORNERS, type Corner, type PictureCheck, type Placement } from "../../app/analysis/picture-check.js";
import type { PictureWords } from "../../i18n/en/picture.js";
import { MAX_PICTURE_SIDE } from "../../picture/grid.js";
import { ARROWS, Backdrop, placedOver } from "./backdrop.js";

interface Props {
  readonly check: PictureCheck;
  readonly placement: Placement;
  readonly words: PictureWords;
}

const SHIFT_STEP = 20;

/** The whole picture under a grid. A press takes the nearer corner, so that a tap does as well as a drag. */
export function PlacedGrid({
  check,
  placement: { box, size },
  words,
  bitmap,
}: Props & { bitmap: ImageBitmap }) {
  const view = { left: 0, top: 0, width: bitmap.width, height: bitmap.height };
  const surface = useRef<HTMLDivElement>(null);
  const held = useRef<{ corner: Corner; offset: readonly number[] } | undefined>(undefined);
  useLayoutEffect(() => surface.current?.querySelector("button")?.focus({ preventScroll: true }), []);

  const pointOf = ({ clientX, clientY }: PointerEvent): [number, number] => {
    const { left, top, width, height } = (surface.current as HTMLElement).getBoundingClientRect();
    return [((clientX - left) / width) * view.width, ((clientY - top) / height) * view.height];
  };
  const onPointerMove = (event: PointerEvent) => {
    if (!held.current) return;
    const [x, y] = pointOf(event);
    check.moveCorner(held.current.corner, x + held.current.offset[0], y + held.current.offset[1]);
  };
  const onPointerDown = (event: PointerEvent) => {
    if (event.button !== 0) return;
    const point = pointOf(event);
    const corner = check.nearestCorner(...point);
    // A corner that is taken by its handle must not jump under the finger.
    const isOnHandle = event.target instanceof HTMLButtonElement;
    held.current = {
      corner,
      offset: check.cornerAt(corner).map((place, axis) => (isOnHandle ? place - point[axis] : 0)),
    };
    surface.current?.setPointerCapture(event.pointerId);
    onPointerMove(event);
  };
  const onLostPointerCapture = () => {
    held.current = undefined;
  };
  const onKeyDown = (corner: Corner, event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    event.stopPropagation();
    const [x, y] = check.cornerAt(corner);
    const step = event.shiftKey ? SHIFT_STEP : 1;
    check.moveCorner(corner, x + step * arrow[0], y + step * arrow[1]);
  };

  const lines = (count: number, line: (at: number) => string) =>
    Array.from({ length: count + 1 }, (_, at) => line(at)).join("");
  return (
    <div
      ref={surface}
      class="picture-view placing"
      style={{ "--aspect": view.width / view.height }}
      {...{ onPointerDown, onPointerMove, onLostPointerCapture }}
    >
      <Backdrop bitmap={bitmap} view={view} />
      <div class="picture-grid" style={placedOver(box, view)}>
        <svg viewBox={`0 0 ${size.width} ${size.height}`} preserveAspectRatio="none" aria-hidden="true">
          <path
            d={
              lines(size.width, (x) => `M${x} 0v${size.height}`) +
              lines(size.height, (y) => `M0 ${y}h${size.width}`)
            }
          />
        </svg>
        {CORNERS.map((corner) => (
          <button
            key={corner}
            type="button"
            class={corner}
            aria-label={words.corner(words.corners[corner], check.cornerAt(corner).map(Math.round))}
            onKeyDown={(event) => onKeyDown(corner, event)}
          />
        ))}
      </div>
    </div>
  );
}

export function CellCounts({ check, placement, words }: Props) {
  return (
    <div class="fields">
      {(["width", "height"] as const).map((direction) => (
        <label key={direction}>
          {words.counts[direction]}
          <input
            type="number"
            min={1}
            max={MAX_PICTURE_SIDE}
            defaultValue={placement.size[direction]}
            onInput={({ currentTarget }) => check.setCellCount(direction, currentTarget.valueAsNumber)}
            onBlur={({ currentTarget }) => {
              currentTarget.valueAsNumber = placement.size[direction];
            }}
            onKeyDown={({ key }) => key === "Enter" && check.readPlacedGrid()}
          />
        </label>
      ))}
    </div>
  );
}
