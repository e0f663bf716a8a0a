import type { Size } from "../../board/size.js";

/** Sides of a cell, in CSS pixels. They are always whole, so that the lines between cells stay crisp. */
const SMALLEST = 4;
const SMALLEST_TO_PLAY = 20;
const COMFORTABLE = 26;
const LARGEST_TO_PAN = 34;
const LARGEST_UNASKED = 52;
const LARGEST = 80;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The window that a board is seen through: how large its cells are, and which of them show. */
export class Viewport {
  side = 0;
  /** Whether the board is too large for cells of a comfortable size. */
  isCramped = false;
  private readonly element: HTMLElement;
  private readonly grid: HTMLElement;
  private readonly size: Size;
  private isZoomed = false;

  /** The style sheet gives `element` its room, as its largest width and height. */
  constructor(element: HTMLElement, grid: HTMLElement, size: Size) {
    this.element = element;
    this.grid = grid;
    this.size = size;
  }

  /** Shows the whole board if it can be played at that size, unless the player has chosen a size. */
  fit(): void {
    const [whole, oneWay] = this.fittingSides();
    this.isCramped = whole < (matchMedia("(pointer: coarse)").matches ? COMFORTABLE : SMALLEST_TO_PLAY);
    if (this.isZoomed) return;
    const panned = clamp(oneWay, COMFORTABLE, LARGEST_TO_PAN);
    this.resize(whole >= SMALLEST_TO_PLAY ? Math.min(whole, LARGEST_UNASKED) : panned);
  }

  showWhole(): void {
    this.zoomTo(Math.min(this.fittingSides()[0], LARGEST_UNASKED));
  }

  zoom(direction: 1 | -1, around?: Point): void {
    this.zoomTo(this.side + direction * Math.ceil(this.side / 6), around);
  }

  /** What lies under `around`, by default the middle, stays there. */
  zoomTo(side: number, around: Point = middleOf(this.element)): void {
    const before = this.grid.getBoundingClientRect();
    const least = clamp(this.fittingSides()[0], SMALLEST, SMALLEST_TO_PLAY);
    this.isZoomed = true;
    this.resize(clamp(Math.round(side), least, LARGEST));
    const after = this.grid.getBoundingClientRect();
    const scale = after.width / before.width;
    this.pan({
      x: after.x + (around.x - before.x) * scale - around.x,
      y: after.y + (around.y - before.y) * scale - around.y,
    });
  }

  pan({ x, y }: Point): void {
    this.element.scrollBy(x, y);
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

  centre(): void {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.element;
    this.element.scrollTo((scrollWidth - clientWidth) / 2, (scrollHeight - clientHeight) / 2);
  }

  private resize(side: number): void {
    if (side !== this.side) this.element.style.setProperty("--cell", `${side}px`);
    this.side = side;
  }

  /** The side at which the whole board fits, and that at which it fits in one direction. */
  private fittingSides(): [number, number] {
    const style = getComputedStyle(this.element);
    const rim = 2 * Number.parseFloat(style.getPropertyValue("--rim"));
    const across = Math.floor((Number.parseFloat(style.maxWidth) - rim) / this.size.width);
    const down = Math.floor((Number.parseFloat(style.maxHeight) - rim) / this.size.height);
    return [Math.min(across, down), Math.max(across, down)];
  }
}

function middleOf(element: HTMLElement): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
