// The shapes of the board's effects. Each function takes a colour, and gives the one that draws a moment of it.

/** A cell on the canvas: its middle, its side and the radius of its corners, in CSS pixels. */
export interface CellBox {
  readonly x: number;
  readonly y: number;
  readonly side: number;
  readonly corner: number;
}

/** `progress` runs from 0 to 1, and is below 0 until the effect starts. */
export type Stroke = (context: CanvasRenderingContext2D, box: CellBox, progress: number) => void;

/** How much of its cell a tile fills. The rest is the gap between tiles. */
const TILE_SHARE = 0.92;
const SPARKS = 6;

/** The tile of an empty cell shrinks away to its middle. */
export function drawShrinkingTile(colour: string): Stroke {
  return (context, box, progress) => {
    const gone = easeOut(Math.max(progress, 0));
    begin(context, colour, 1 - gone * 0.7);
    traceTile(context, box, TILE_SHARE * (1 - gone));
    context.fill();
  };
}

/** Only the rim is left of a number's tile, so that the number can be read from the first frame. */
export function drawFadingRim(colour: string): Stroke {
  return (context, box, progress) => {
    const left = 1 - easeOut(Math.max(progress, 0));
    const thickness = 0.14 * left;
    begin(context, colour, left);
    context.lineWidth = box.side * thickness;
    traceTile(context, box, TILE_SHARE - thickness);
    context.stroke();
  };
}

/** A mine's cell flashes, and a few sparks fly from it. */
export function drawBlast(colour: string): Stroke {
  return (context, box, progress) => {
    if (progress < 0) return;
    begin(context, colour, 0.9 * (1 - progress) ** 2);
    traceTile(context, box, TILE_SHARE);
    context.fill();

    begin(context, colour, 1 - progress ** 2);
    const reach = box.side * (0.3 + 0.5 * easeOut(progress));
    const radius = box.side * 0.075 * (1 - progress);
    for (let spark = 0; spark < SPARKS; spark++) {
      // Turned by the cell's place, so that no two neighbours burst alike.
      const angle = (2 * Math.PI * spark) / SPARKS + box.x + box.y * 2;
      const [x, y] = [box.x + reach * Math.cos(angle), box.y + reach * Math.sin(angle)];
      context.moveTo(x + radius, y);
      context.arc(x, y, radius, 0, 2 * Math.PI);
    }
    context.fill();
  };
}

/** A thin ring grows from the mine that was hit. */
export function drawShockwave(colour: string): Stroke {
  return (context, { x, y, side }, progress) => {
    begin(context, colour, 0.55 * (1 - progress));
    context.lineWidth = side * 0.16 * (1 - progress);
    context.arc(x, y, side * (0.5 + 3.5 * easeOut(progress)), 0, 2 * Math.PI);
    context.stroke();
  };
}

/** A tint comes and goes, light enough to read a number through. */
export function drawGlint(colour: string): Stroke {
  return (context, box, progress) => {
    if (progress < 0) return;
    begin(context, colour, 0.38 * Math.sin(Math.PI * progress) ** 2);
    traceTile(context, box, TILE_SHARE);
    context.fill();
  };
}

function begin(context: CanvasRenderingContext2D, colour: string, opacity: number): void {
  context.fillStyle = colour;
  context.strokeStyle = colour;
  context.globalAlpha = opacity;
  context.beginPath();
}

function traceTile(context: CanvasRenderingContext2D, { x, y, side, corner }: CellBox, share: number): void {
  const width = side * share;
  context.roundRect(x - width / 2, y - width / 2, width, width, corner * share * 0.85);
}

/** Fast at first, and slowing to a stop. */
function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 2;
}
