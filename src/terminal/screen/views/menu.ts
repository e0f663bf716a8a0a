import type { Options } from "../../../app/board/display.js";
import { clamp } from "../../../base/clamp.js";
import type { Menu, MenuEntry, MenuPlace } from "../../app.js";
import { pad } from "../../text.js";
import type { Canvas } from "../tty/canvas.js";
import { BOLD } from "../tty/style.js";
import type { Host, Key, Offers, View } from "../view.js";
import { drawCentred, type StyledLine } from "./lines.js";

export interface Item extends MenuEntry {
  /** For an item with a value, which left and right change. */
  change?(direction: 1 | -1): void;
  /** For an item that is typed into. It is given each key first, and says whether it took it. */
  type?(key: string): boolean;
}

export interface MenuContent extends Menu {
  readonly entries: readonly ((Item | Options) & MenuPlace)[];
  /** A picture above the items, where there is room. */
  readonly picture?: readonly StyledLine[];
  /** Under the note and the warning. */
  readonly lines?: readonly (readonly [text: string, style?: number])[];
  /** For a form, in which digits are typed into the items. */
  readonly isUnnumbered?: boolean;
  readonly isFirst?: boolean;
}

type Numbered = Item & MenuPlace;

const NARROWEST = 22;
/** Lines allowed for notes when centring, so that a note does not move the items. */
const NOTE_LINES = 4;
/** A longer list scrolls, so that its notes stay in sight. */
const ITEMS_BEFORE_NOTES = 12;

/** An item that goes round its options. */
function cycling({ label, options, chosen }: Options): Item {
  const change = (direction: number) =>
    options[(chosen + direction + options.length) % options.length].choose();
  return { label, detail: `‹ ${options[chosen].label} ›`, choose: () => change(1), change };
}

/** A list to choose from by arrows, by number or by mouse. Its content is asked for afresh each time. */
export class MenuView implements View {
  /** Negative until the menu is first shown. */
  selected = -1;
  private showsMore = false;
  private readonly host: Host;
  private readonly make: () => MenuContent;

  constructor(host: Host, make: () => MenuContent) {
    this.host = host;
    this.make = make;
  }

  draw(canvas: Canvas): void {
    const { title, heading, picture = [], items, notes = [] } = this.content();
    const bottom = canvas.height - 1;
    const pictured =
      picture.length > 0 && picture.length + items.length + NOTE_LINES + 3 <= bottom ? [...picture, []] : [];
    let y = Math.max((bottom - pictured.length - items.length - NOTE_LINES - 2) >> 1, 0);
    for (const line of pictured) drawCentred(canvas, y++, line);
    for (const line of canvas.wrap(title, canvas.width)) canvas.centre(y++, line, BOLD);
    const gap = clamp(bottom - y - items.length, 0, heading ? 2 : 1);
    const noteLines = notes.flatMap(([text, style]) =>
      canvas.wrap(text, Math.min(canvas.width, 76) - 2).map((line) => ({ line, style })),
    );
    const top = y + gap;
    const leftByNotes = bottom - top - (noteLines.length > 0 ? noteLines.length + 1 : 0);
    const room = Math.min(Math.max(leftByNotes, ITEMS_BEFORE_NOTES), bottom - top);
    y = this.drawItems(canvas, items, { top, room }, gap > 0 ? heading : undefined) + 1;
    for (const { line, style } of noteLines) if (y < bottom) canvas.centre(y++, line, style);
  }

  offers(): Offers {
    const { keys } = this.host.say;
    const { items, isFirst } = this.content();
    return [
      [["up", "down"], keys.move],
      items.at(this.selected)?.change !== undefined && [["left", "right"], keys.change],
      ["open", keys.choose, "enter"],
      ["quit", keys.quit],
      !isFirst && ["back", keys.back],
      ["help", keys.help],
    ];
  }

  press({ name, action }: Key): void | Promise<void> {
    if (this.content().hidden.some(({ number }) => `${number}` === name)) this.showsMore = true;
    const { items } = this.content();
    const item = items[Math.min(this.selected, items.length - 1)];
    if (item.type?.(name)) return;
    const picked = items.findIndex(({ number }) => `${number}` === name);
    if (picked >= 0) return this.choose(items, picked);
    if (action === "open" || name === "enter") return item.choose();
    if (action === "left" || action === "right") item.change?.(action === "right" ? 1 : -1);
    let step = 0;
    if (action === "down" || action === "next") step = 1;
    if (action === "up" || action === "previous") step = -1;
    this.selected = (items.indexOf(item) + step + items.length) % items.length;
  }

  /** An item that is typed into takes a number. */
  paste(text: string): boolean {
    const item = this.content().items.at(this.selected);
    const digits = text.trim();
    if (!item?.type || !/^\d+$/.test(digits)) return false;
    for (const digit of digits) item.type(digit);
    return true;
  }

  scroll(_across: number, down: number): void {
    const { items } = this.content();
    const item = items.at(this.selected);
    if (item?.type && down !== 0) item.change?.(down > 0 ? -1 : 1);
    else this.selected = clamp(this.selected + down, 0, items.length - 1);
  }

  private content() {
    const { theme } = this.host;
    const { entries, note, warning, lines = [], isUnnumbered, usual = 0, ...rest } = this.make();
    if (this.selected < 0) {
      this.selected = usual;
      this.showsMore = entries[usual]?.isUnderMore ?? false;
    }
    const all = entries.map((entry, at): Numbered => {
      const { isUnderMore } = entry;
      const number = entry.digit ?? entry.number ?? at + 1;
      // Only a single digit can be a key.
      const key = isUnnumbered || number > 9 ? undefined : number;
      return { ...("options" in entry ? cycling(entry) : entry), number: key, isUnderMore };
    });
    const hidden = this.showsMore ? [] : all.filter(({ isUnderMore }) => isUnderMore);
    const items = all.flatMap((item) => {
      if (item === hidden[0]) return this.moreItem(hidden);
      return hidden.includes(item) ? [] : item;
    });
    const notes = [[note, theme.faint] as const, [warning, theme.warning] as const, ...lines];
    return {
      ...rest,
      items,
      hidden,
      notes: notes.flatMap(([text, style]) => (text ? [[text, style] as const] : [])),
    };
  }

  /** Stands in the place of the items under it, and names them. */
  private moreItem(hidden: readonly Item[]): Numbered {
    return {
      label: `${this.host.messages.play.more}…`,
      detail: hidden.map(({ label }) => label).join(", "),
      choose: () => {
        this.showsMore = true;
      },
    };
  }

  private choose(items: readonly Item[], index: number): void | Promise<void> {
    this.selected = index;
    return items[index].choose();
  }

  /** The heading goes on the line above `top`. */
  private drawItems(
    canvas: Canvas,
    items: readonly Numbered[],
    { top, room }: { top: number; room: number },
    heading = "",
  ): number {
    const { theme, say } = this.host;
    const labelWidth = Math.max(...items.map(({ label }) => canvas.measure(label))) + 3;
    const detailWidth = Math.max(
      canvas.measure(heading),
      ...items.map(({ detail = "", change }) => (change ? 26 : canvas.measure(detail))),
    );
    // Numbers that are out of order would read as a mistake or as counts, so they go on the right, named as keys.
    const isInOrder = items.every(({ number }, at) => number === undefined || number === at + 1);
    const indent = isInOrder ? 4 : 2;
    const keyWidth = isInOrder ? 0 : canvas.measure(say.menuKey(0));
    const width = Math.min(Math.max(4 + labelWidth + detailWidth + 2 + keyWidth, NARROWEST), canvas.width);
    const x = canvas.leftToCentre(width);
    if (heading) canvas.write(x + indent + labelWidth, top - 1, heading, theme.faint);
    this.selected = Math.min(this.selected, items.length - 1);
    const first = Math.max(this.selected - room + 1, 0);

    for (const [at, item] of items.slice(first, first + room).entries()) {
      const y = top + at;
      const index = first + at;
      const bar = index === this.selected ? theme.selected : undefined;
      canvas.write(x, y, " ".repeat(width), bar);
      const detailX = canvas.write(x + indent, y, pad(item.label, labelWidth), bar);
      const end = canvas.write(detailX, y, item.detail ?? "", bar ?? (item.change ? undefined : theme.faint));
      const keyX = x + width - keyWidth - 1;
      if (isInOrder) canvas.write(x + 1, y, `${item.number ?? ""}`, bar ?? theme.key);
      else if (item.number !== undefined && end < keyX)
        canvas.write(keyX, y, say.menuKey(item.number), bar ?? theme.faint);
      const change = (direction: 1 | -1) => () => {
        this.selected = index;
        item.change?.(direction);
      };
      const select = () => {
        this.selected = index;
      };
      canvas.buttons.push({
        x,
        y,
        width,
        height: 1,
        click: item.type ? select : () => this.choose(items, index),
      });
      if (!item.change) continue;
      canvas.buttons.push({ x: detailX - 1, y, width: 3, height: 1, click: change(-1) });
      canvas.buttons.push({ x: end - 2, y, width: 3, height: 1, click: change(1) });
    }
    return top + Math.min(items.length, room);
  }
}
