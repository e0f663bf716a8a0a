import { clamp } from "../../base/clamp.js";
import type { Size } from "../../board/size.js";
import { isTouchScreen } from "../device.js";
import { IS_EMBEDDED } from "../embed/is-embedded.js";

/** Sides of a cell, in CSS pixels. They are always whole, so that the lines between cells stay crisp. */
const SMALLEST = 4;
const SMALLEST_TO_CLICK = 16;
const SMALLEST_TO_TAP = 20;
const COMFORTABLE = 26;
const LARGEST_TO_PAN = 34;
const LARGEST_UNASKED = 52;
const LARGEST = 80;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** How a board of some size is zoomed and panned. */
export interface ZoomAndPan extends Size, Point {
  /** Absent unless the player has chosen it. */
  readonly side?: number;
}

/** The window that a board is seen through: how large its cells are, and which of them show. */
export class Viewport {
  side = 0;
  /** Whether the board is too large for cells of a comfortable size. */
  isCramped = false;
  /** Whether `squeeze` has made the cells smaller than `fit` did. */
  isSqueezed = false;
  onZoom: () => void = () => {};
  private readonly element: HTMLElement;
  private readonly grid: HTMLElement;
  private readonly size: Size;
  private isZoomed = false;
  private stretched: (Point & { readonly scale: number }) | undefined;

  /** The style sheet gives `element` its room, as its largest width and height. */
  constructor(element: HTMLElement, grid: HTMLElement, size: Size) {
    this.element = element;
    this.grid = grid;
    this.size = size;
    // The margin's numbers follow the board.
    element.onscroll = () => {
      for (const ruler of element.parentElement?.querySelectorAll<HTMLElement>(".ruler") ?? []) {
        ruler.style.setProperty(
          "--panned",
          `${ruler.matches(".rows") ? element.scrollTop : element.scrollLeft}px`,
        );
      }
    };
  }

  get view(): ZoomAndPan {
    const { width, height } = this.size;
    const { scrollLeft: x, scrollTop: y } = this.element;
    return { width, height, x, y, side: this.isZoomed ? this.side : undefined };
  }

  get rows(): number {
    return Math.floor(this.element.clientHeight / this.side);
  }

  /** False if the view is of a board of another size. */
  restore(view: ZoomAndPan | undefined): boolean {
    if (view?.width !== this.size.width || view.height !== this.size.height) return false;
    this.isZoomed = view.side !== undefined;
    this.resize(view.side ?? this.side);
    this.element.scrollTo(view.x, view.y);
    return true;
  }

  shows(cell: HTMLElement): boolean {
    const { x, y } = middleOf(cell);
    const { left, right, top, bottom } = this.element.getBoundingClientRect();
    return x > left && x < right && y > top && y < bottom;
  }

  /** Shows the whole board if it can be played at that size, unless the player has chosen a size. */
  fit(): void {
    const [whole, oneWay] = this.fittingSides();
    const smallest = isTouchScreen() ? SMALLEST_TO_TAP : SMALLEST_TO_CLICK;
    this.isCramped = whole < (isTouchScreen() ? COMFORTABLE : smallest);
    this.isSqueezed = false;
    if (this.isZoomed) return;
    const panned = clamp(oneWay, COMFORTABLE, LARGEST_TO_PAN);
    // A frame is looked at before it is played in, so it always starts with the whole board.
    this.resize(whole >= smallest || IS_EMBEDDED ? clamp(whole, 1, LARGEST_UNASKED) : panned);
  }

  /** Keeps a board whole when the words under it take some of its height. */
  squeeze(): void {
    const side = Math.floor(this.element.clientHeight / this.size.height);
    if (this.isZoomed || this.isCramped || side >= this.side || side < SMALLEST_TO_TAP) return;
    this.isSqueezed = true;
    this.resize(side);
  }

  showWhole(): void {
    this.zoomTo(Math.min(this.fittingSides()[0], LARGEST_UNASKED));
  }

  zoom(direction: 1 | -1): void {
    this.zoomTo(this.side + direction * Math.ceil(this.side / 6));
  }

  /**
   * Follows a gesture: scales the board, and carries what lay under `from` to `to`. Only its picture is
   * stretched until `settle`, since laying out ten thousand cells takes many frames.
   */
  stretch(factor: number, from: Point, to: Point): void {
    const old = this.stretched ?? { scale: 1, x: 0, y: 0 };
    const least = clamp(this.fittingSides()[0], SMALLEST, SMALLEST_TO_CLICK);
    const scale = clamp(old.scale * factor, least / this.side, LARGEST / this.side);
    const growth = scale / old.scale;
    const corner = this.grid.getBoundingClientRect();
    const x = old.x + to.x - corner.x - (from.x - corner.x) * growth;
    const y = old.y + to.y - corner.y - (from.y - corner.y) * growth;
    this.stretched = { scale, x, y };
    this.grid.style.willChange = "transform";
    this.grid.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  }

  /** Lays the board out at the size that it was stretched to, with the same place in the middle. */
  settle(): void {
    if (!this.stretched) return;
    const middle = middleOf(this.element);
    const before = this.grid.getBoundingClientRect();
    this.resize(Math.round(this.side * this.stretched.scale));
    this.isZoomed = true;
    this.stretched = undefined;
    this.grid.style.transform = this.grid.style.willChange = "";
    const after = this.grid.getBoundingClientRect();
    const growth = after.width / before.width;
    const target = middleOf(this.element);
    this.pan({
      x: after.x + (middle.x - before.x) * growth - target.x,
      y: after.y + (middle.y - before.y) * growth - target.y,
    });
    this.onZoom();
  }

  /** Brings a cell and its neighbours into the window, and leaves the page where it is. */
  reveal(cell: HTMLElement): void {
    const { left, right, top, bottom } = cell.getBoundingClientRect();
    const frame = this.element.getBoundingClientRect();
    const margin = this.side * 1.5;
    this.pan({
      x: Math.min(left - margin - frame.left, 0) + Math.max(right + margin - frame.right, 0),
      y: Math.min(top - margin - frame.top, 0) + Math.max(bottom + margin - frame.bottom, 0),
    });
  }

  centreOn(cell: HTMLElement): void {
    const [from, to] = [middleOf(this.element), middleOf(cell)];
    this.pan({ x: to.x - from.x, y: to.y - from.y });
  }

  private zoomTo(side: number): void {
    const middle = middleOf(this.element);
    this.stretch(side / this.side, middle, middle);
    this.settle();
  }

  private pan({ x, y }: Point): void {
    this.element.scrollBy(x, y);
  }

  private resize(side: number): void {
    if (side !== this.side) this.element.parentElement?.style.setProperty("--cell", `${side}px`);
    this.side = side;
  }

  /** The side at which the whole board fits, and that at which it fits in one direction. */
  private fittingSides(): [number, number] {
    const style = getComputedStyle(this.element);
    const across = Math.floor(Number.parseFloat(style.maxWidth) / this.size.width);
    const down = Math.floor(Number.parseFloat(style.maxHeight) / this.size.height);
    return [Math.min(across, down), Math.max(across, down)];
  }
}

function middleOf(element: HTMLElement): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
