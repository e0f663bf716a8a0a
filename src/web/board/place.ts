import { REST_MS } from "../../app/board/press-guard.js";
import type { Size } from "../../board/size.js";
import type { Point } from "./viewport.js";

/** Where the whole grid lies on the screen, and the window through which it shows. */
interface Placement {
  readonly grid: DOMRect;
  readonly frame: DOMRect;
}

/**
 * Where a board is on the screen, and where it was a moment ago. The page calls `measure` as soon as anything
 * may have moved the board, since a move that is noticed late would be taken for a recent one.
 */
export class BoardPlace {
  private readonly frame: HTMLElement;
  private readonly grid: HTMLElement;
  private readonly size: Size;
  private current: Placement | undefined;
  private former: (Placement & { readonly leftAt: number })[] = [];

  constructor(frame: HTMLElement, grid: HTMLElement, size: Size) {
    this.frame = frame;
    this.grid = grid;
    this.size = size;
  }

  /** Notes where the board is now, and says whether it has moved. */
  measure(): boolean {
    const before = this.current;
    const now = { grid: this.grid.getBoundingClientRect(), frame: this.frame.getBoundingClientRect() };
    this.current = now;
    if (!before || (isSameBox(before.grid, now.grid) && isSameBox(before.frame, now.frame))) return false;
    this.former = [...this.recent, { ...before, leftAt: performance.now() }];
    return true;
  }

  /** For a new game, at which nobody can have been aiming before it was drawn. */
  forget(): void {
    this.former = [];
  }

  /** Whether the cell at this point has come there so lately that the player was aiming at something else. */
  hasJustChangedAt(point: Point): boolean {
    const { current } = this;
    if (!current) return false;
    return this.recent.some((before) => this.cellAt(before, point) !== this.cellAt(current, point));
  }

  private get recent(): typeof this.former {
    return this.former.filter(({ leftAt }) => performance.now() - leftAt < REST_MS);
  }

  private cellAt({ grid, frame }: Placement, { x, y }: Point): number | undefined {
    if (x < frame.left || x >= frame.right || y < frame.top || y >= frame.bottom) return undefined;
    const side = grid.width / this.size.width;
    return Math.floor((y - grid.y) / side) * this.size.width + Math.floor((x - grid.x) / side);
  }
}

function isSameBox(one: DOMRect, other: DOMRect): boolean {
  return (["x", "y", "width", "height"] as const).every((name) => Math.abs(one[name] - other[name]) < 0.5);
}
