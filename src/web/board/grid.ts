import type { BoardControl } from "../../app/board/control.js";
import { isFinishedNumber } from "../../app/board/dimming.js";
import type { BoardDisplay } from "../../app/board/display.js";
import { type CellIndex, inRows, type NamedSize, NO_CELL, neighbours, toIndex } from "../../board/size.js";
import type { BoardView, Face } from "../../game/view.js";
import { wholePercent } from "../../i18n/numbers.js";
import { cellName, type Mark } from "../../wording/caption.js";
import type { PageMessages } from "../messages.js";
import { groupLabel } from "./group-label.js";

interface Look {
  readonly face: Face;
  readonly mark?: Mark | "start" | "question";
  readonly risk?: number;
  /** The letters and bounds of the groups that it is in. */
  readonly groups?: string;
  readonly isDim?: boolean;
}

/** A larger board does without animation and hover, whose repainting would be felt. */
const MAX_SMALL_CELLS = 1000;
/** How many cells out of sight are painted in one frame: all of any level's board. */
const UNSEEN_CELLS_A_FRAME = 600;

/** A board as an ARIA grid. It knows no rules, and touches only the cells whose look has changed. */
export class CellGrid {
  readonly element = part("grid", "grid");
  /** Lies over the cells, and scrolls and zooms with them. */
  readonly overlay = part("argument", "none");
  readonly cells: readonly HTMLElement[];
  private readonly size: NamedSize;
  private readonly say: PageMessages;
  private readonly indexes = new Map<EventTarget | null, CellIndex>();
  private readonly looks: Look[] = [];
  /** The cells whose element does not have their look yet. */
  private readonly stale = new Set<CellIndex>();
  private readonly unseenRows = new Set<Element | null>();
  private nextFrame = 0;
  private dimsNumbers = false;
  private pressed: readonly CellIndex[] = [];

  constructor(size: NamedSize, say: PageMessages) {
    this.size = size;
    this.say = say;
    const rows = inRows(size, () => part("cell", "gridcell"));
    for (const cells of rows) this.element.appendChild(part("row", "row")).append(...cells);
    this.cells = rows.flat();
    for (const [cell, element] of this.cells.entries()) this.indexes.set(element, cell);
    this.element.setAttribute("aria-label", say.web.board.name);
    this.element.style.setProperty("--columns", String(size.width));
    this.element.classList.add(this.cells.length > MAX_SMALL_CELLS ? "large" : "small");
    const sight = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting) this.unseenRows.delete(target);
        else this.unseenRows.add(target);
      }
    });
    for (const row of this.element.children) sight.observe(row);
    this.overlay.setAttribute("aria-hidden", "true");
    this.element.append(this.overlay);
  }

  /** `NO_CELL` for anything but one of this grid's cells. */
  cellOf(target: EventTarget | null): CellIndex {
    return this.indexes.get(target) ?? NO_CELL;
  }

  /**
   * The cell under a mouse or a finger, by its place. The browser's target is the row in a cell's rounded
   * corners, and for a finger near the cursor's cell it is that cell, because that one can take the focus.
   */
  cellUnder({ target, clientX, clientY }: Pick<MouseEvent, "target" | "clientX" | "clientY">): CellIndex {
    if (!(target instanceof Node && this.element.contains(target))) return NO_CELL;
    const { x, y, width } = this.element.getBoundingClientRect();
    const side = width / this.size.width;
    const cell = toIndex(this.size, [
      Math.floor((clientY - y) / side) + 1,
      Math.floor((clientX - x) / side) + 1,
    ]);
    // A press made through a screen reader may come with no place at all.
    return cell === NO_CELL ? this.cellOf(target) : cell;
  }

  /** Gives the cells whose face has changed. */
  draw(
    { board, caption, start, odds, dimsNumbers }: BoardDisplay,
    { promisedFlag, questionMarks }: BoardControl,
  ): CellIndex[] {
    const chances = odds?.chances;
    this.element.classList.toggle("argued", caption?.drawing !== undefined);
    const groupNames = new Map<CellIndex, string>();
    for (const group of caption?.drawing?.groups ?? []) {
      for (const cell of group.letter ? group.cells : [])
        groupNames.set(cell, `${groupNames.get(cell) ?? ""} ${groupLabel(group)}`.trim());
    }
    const changed: CellIndex[] = [];
    for (let cell = 0; cell < this.cells.length; cell++) {
      const face = cell === promisedFlag ? "flag" : board.face(cell);
      const own = face === "covered" && questionMarks.has(cell) ? "question" : undefined;
      const mark = cell === start ? "start" : (caption?.marks.get(cell) ?? own);
      const groups = groupNames.get(cell);
      const risk = chances && face === "covered" && !groups ? wholePercent(chances[cell]) : undefined;
      const old = this.looks.at(cell);
      if (old?.face !== face) changed.push(cell);
      else if (old.mark === mark && old.groups === groups && Object.is(old.risk, risk)) continue;
      this.looks[cell] = { face, mark, risk, groups, isDim: old?.isDim };
      this.stale.add(cell);
    }
    this.dim(board, changed, dimsNumbers === true);
    this.paintStale();
    return changed;
  }

  press(cells: readonly CellIndex[]): void {
    for (const cell of this.pressed) this.cells[cell].classList.remove("pressed");
    for (const cell of cells) this.cells[cell].classList.add("pressed");
    this.pressed = cells;
  }

  /** What a screen reader says of a cell. */
  labelOf(cell: CellIndex): string {
    const { face, mark, risk, groups } = this.looks[cell];
    const words = this.say.web.board;
    const name = typeof face === "number" ? face || words.faces.empty : words.faces[face];
    const label = [name, mark && words.marks[mark], groups, risk !== undefined && words.risk(risk)];
    return [...label.filter(Boolean), cellName(this.say, this.size, cell)].join(", ");
  }

  /** Only a number beside a cell that has changed can have changed its dimming. */
  private dim(board: BoardView, changed: readonly CellIndex[], dimsNumbers: boolean): void {
    const isSwitched = dimsNumbers !== this.dimsNumbers;
    this.dimsNumbers = dimsNumbers;
    if (!dimsNumbers && !isSwitched) return;
    const around = (cell: CellIndex) => [cell, ...neighbours(board, cell)];
    for (const cell of isSwitched ? this.cells.keys() : new Set(changed.flatMap(around))) {
      const isDim = dimsNumbers && isFinishedNumber(board, cell);
      if (isDim === (this.looks[cell].isDim ?? false)) continue;
      this.looks[cell] = { ...this.looks[cell], isDim };
      this.stale.add(cell);
    }
  }

  /** The rows in sight are painted at once, and the others over the next frames. */
  private paintStale(): void {
    let spare = UNSEEN_CELLS_A_FRAME;
    for (const cell of this.stale) {
      if (!this.unseenRows.has(this.cells[cell].parentElement) || spare-- > 0) this.paint(cell);
    }
    cancelAnimationFrame(this.nextFrame);
    if (this.stale.size > 0) this.nextFrame = requestAnimationFrame(() => this.paintStale());
  }

  private paint(cell: CellIndex): void {
    const { face, mark, risk, isDim } = this.looks[cell];
    const element = this.cells[cell];
    element.setAttribute("aria-label", this.labelOf(cell));
    element.textContent = String(risk ?? (typeof face === "number" && face > 0 ? face : ""));
    element.setAttribute("data-face", String(face));
    setData(element, "mark", mark);
    setData(element, "dim", isDim && !mark ? "" : undefined);
    setData(element, "heat", risk === undefined ? undefined : heatOf(risk));
    this.stale.delete(cell);
  }
}

function heatOf(percent: number): string {
  if (percent === 0) return "safe";
  if (percent === 100) return "mine";
  if (percent < 25) return "low";
  return percent < 50 ? "middle" : "high";
}

function part(className: string, role: string): HTMLElement {
  const element = document.createElement("div");
  element.className = className;
  element.setAttribute("role", role);
  return element;
}

function setData(element: HTMLElement, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(`data-${name}`);
  else element.setAttribute(`data-${name}`, value);
}
