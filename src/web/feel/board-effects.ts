// Effects are drawn on a canvas that lies over the cells and takes no presses. The cells under it already
// show the game as it is, and no effect covers a number.
import { arrivalTimes, type WavePace } from "../../app/board/wave.js";
import type { CellIndex } from "../../board/size.js";
import type { Happening } from "../../game/happening.js";
import type { Surface } from "../board/surface.js";
import { clearConfetti } from "./confetti.js";
import {
  type CellBox,
  drawBlast,
  drawFadingRim,
  drawGlint,
  drawShockwave,
  drawShrinkingTile,
  type Stroke,
} from "./strokes.js";

const OPENING: WavePace = { msPerCell: 20, longestMs: 220 };
const EXPLOSIONS: WavePace = { msPerCell: 85, longestMs: 950 };
const GLINT: WavePace = { msPerCell: 38, longestMs: 520 };
const LASTS_MS = { tile: 170, blast: 420, shockwave: 620, glint: 380, hop: 320 };
/** The mine that was hit has the board to itself for a moment. */
const FIRST_BLAST_MS = 140;
/** The gold of a personal best follows the green of the win. */
const BEST_AFTER_MS = 380;
/** Cells that are smaller than this, in pixels, are too small for an effect to be seen, and too many. */
const SMALLEST_SIDE = 12;

/** One effect on one cell. */
interface CellEffect {
  readonly cell: CellIndex;
  readonly startsAt: number;
  readonly lastsMs: number;
  readonly draw: Stroke;
}

/** Animates what happens on one board. While nothing is under way, it does no work at all. */
export class BoardEffects {
  readonly surface: Surface;
  private readonly canvas = document.createElement("canvas");
  /** They are looked at in the next frame, by which time the cells show what has happened. */
  private readonly waiting: Happening[] = [];
  private effects: CellEffect[] = [];
  /** Mines that are still drawn covered, each with the time at which it goes off. */
  private readonly unlit = new Map<HTMLElement, number>();
  private hops: Animation[] = [];
  private nextFrame: number | undefined;

  constructor(surface: Surface) {
    this.surface = surface;
    this.canvas.className = "effects";
    this.canvas.setAttribute("aria-hidden", "true");
  }

  show(happening: Happening): void {
    if (happening.cell === undefined) return;
    this.waiting.push(happening);
    this.nextFrame ??= requestAnimationFrame(() => this.drawFrame());
  }

  /** Ends everything at once, for when the board shows something else. */
  stop(): void {
    this.rest();
    for (const hop of this.hops.splice(0)) hop.cancel();
    clearConfetti();
  }

  private rest(): void {
    cancelAnimationFrame(this.nextFrame ?? 0);
    this.nextFrame = undefined;
    this.waiting.length = 0;
    this.effects = [];
    this.lightMines(Number.POSITIVE_INFINITY);
    this.canvas.remove();
  }

  private drawFrame(): void {
    const now = performance.now();
    for (const happening of this.waiting.splice(0)) this.begin(happening, now);
    this.effects = this.effects.filter(({ startsAt, lastsMs }) => now < startsAt + lastsMs);
    if (this.effects.length === 0) {
      this.rest();
      return;
    }
    this.nextFrame = requestAnimationFrame(() => this.drawFrame());
    const boxOf = this.cellBoxes();
    const context = this.blankCanvas();
    this.lightMines(now);
    if (!context) return;
    for (const { cell, startsAt, lastsMs, draw } of this.effects) {
      draw(context, boxOf(cell), (now - startsAt) / lastsMs);
    }
  }

  private begin({ kind, cell, opened = [] }: Happening, now: number): void {
    if (cell === undefined || this.surface.viewport.side < SMALLEST_SIDE) return;
    if (opened.length > 1 && kind !== "lost") this.spreadOpening(cell, opened, now);
    if (kind === "lost") this.setOffMines(cell, now);
    if (kind === "won") this.sweep(cell, "--glint", now);
    if (kind === "best") this.sweep(cell, "--glint-best", now + BEST_AFTER_MS);
    if (kind === "right") this.addGlint(cell, this.colour("--glint"), now);
  }

  private spreadOpening(origin: CellIndex, opened: readonly CellIndex[], now: number): void {
    const { board } = this.surface;
    const colour = this.colour("--lifted-tile");
    for (const [cell, delayMs] of arrivalTimes(board, origin, this.inSight(opened), OPENING)) {
      const draw = board.face(cell) === 0 ? drawShrinkingTile : drawFadingRim;
      this.effects.push({ cell, startsAt: now + delayMs, lastsMs: LASTS_MS.tile, draw: draw(colour) });
    }
  }

  private setOffMines(hit: CellIndex, now: number): void {
    const { board, grid } = this.surface;
    const mines = this.inSight(grid.cells.keys()).filter((cell) => board.face(cell) === "mine");
    const blast = drawBlast(this.colour("--blast"));
    const shockwave = drawShockwave(this.colour("--bad"));
    this.effects.push({ cell: hit, startsAt: now, lastsMs: LASTS_MS.shockwave, draw: shockwave });
    this.effects.push({ cell: hit, startsAt: now, lastsMs: LASTS_MS.blast, draw: blast });
    for (const [cell, delayMs] of arrivalTimes(board, hit, mines, EXPLOSIONS)) {
      const startsAt = now + FIRST_BLAST_MS + delayMs;
      grid.cells[cell].classList.add("unlit");
      this.unlit.set(grid.cells[cell], startsAt);
      this.effects.push({ cell, startsAt, lastsMs: LASTS_MS.blast, draw: blast });
    }
  }

  /** A band of light crosses the board, and each flag hops as it passes. */
  private sweep(origin: CellIndex, colourName: string, startsAt: number): void {
    const { board, grid } = this.surface;
    const colour = this.colour(colourName);
    const waitMs = startsAt - performance.now();
    for (const [cell, delayMs] of arrivalTimes(board, origin, this.inSight(grid.cells.keys()), GLINT)) {
      this.addGlint(cell, colour, startsAt + delayMs);
      if (board.face(cell) !== "flag") continue;
      const hop = { backgroundSize: ["100%", "135%", "100%"] };
      const timing = { delay: waitMs + delayMs, duration: LASTS_MS.hop, easing: "ease-out" };
      this.hops.push(grid.cells[cell].animate(hop, timing));
    }
  }

  private addGlint(cell: CellIndex, colour: string, startsAt: number): void {
    this.effects.push({ cell, startsAt, lastsMs: LASTS_MS.glint, draw: drawGlint(colour) });
  }

  private lightMines(now: number): void {
    for (const [mine, goesOffAt] of this.unlit) {
      if (goesOffAt > now) continue;
      mine.classList.remove("unlit");
      this.unlit.delete(mine);
    }
  }

  private inSight(cells: Iterable<CellIndex>): CellIndex[] {
    const { clientWidth, clientHeight } = this.surface.frame;
    const boxOf = this.cellBoxes();
    return [...cells].filter((cell) => {
      const { x, y, side } = boxOf(cell);
      return x > -side && x < clientWidth + side && y > -side && y < clientHeight + side;
    });
  }

  /** Gives each cell's place on the canvas as it is now, since the board may be panned during an effect. */
  private cellBoxes(): (cell: CellIndex) => CellBox {
    const { board, frame, grid } = this.surface;
    const [canvasBox, cells] = [frame.getBoundingClientRect(), grid.element.getBoundingClientRect()];
    const side = cells.width / board.width;
    const corner = Number.parseFloat(getComputedStyle(grid.cells[0]).borderTopLeftRadius);
    return (cell) => ({
      x: cells.x - canvasBox.x + ((cell % board.width) + 0.5) * side,
      y: cells.y - canvasBox.y + (Math.floor(cell / board.width) + 0.5) * side,
      side,
      corner,
    });
  }

  private blankCanvas(): CanvasRenderingContext2D | null {
    const { canvas } = this;
    const { frame } = this.surface;
    const { clientWidth, clientHeight } = frame;
    // Nobody sees the finest detail of something that moves, and a phone has many pixels to fill.
    const scale = Math.min(devicePixelRatio, 2);
    const [width, height] = [Math.round(clientWidth * scale), Math.round(clientHeight * scale)];
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      Object.assign(canvas.style, { width: `${clientWidth}px`, height: `${clientHeight}px` });
    }
    if (!canvas.isConnected) frame.after(canvas);
    const context = canvas.getContext("2d");
    context?.setTransform(scale, 0, 0, scale, 0, 0);
    context?.clearRect(0, 0, clientWidth, clientHeight);
    return context;
  }

  /** The look and the theme choose the colours, in the style sheets. */
  private colour(name: string): string {
    return getComputedStyle(this.surface.frame).getPropertyValue(name);
  }
}
