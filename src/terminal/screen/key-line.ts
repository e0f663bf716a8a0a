import { type KeyAction, keysFor } from "../../app/actions.js";
import type { Canvas, CanvasPoint } from "./tty/canvas.js";
import type { Host, Offers } from "./view.js";

const ARROWS: Readonly<Record<string, string>> = { up: "↑", down: "↓", left: "←", right: "→" };
const GAP = 2;

/** Keys that go together, as `←→` or `hjkl` or `home/end`. */
export function keysText(keys: readonly string[], isUnicode: boolean): string {
  const [first = ""] = keys;
  const prefix = first.slice(0, first.slice(0, -1).lastIndexOf("+") + 1);
  if (prefix && keys.every((key) => key.startsWith(prefix))) {
    return (
      prefix +
      keysText(
        keys.map((key) => key.slice(prefix.length)),
        isUnicode,
      )
    );
  }
  if (!isUnicode && keys.length === 4 && keys.every((key) => Object.hasOwn(ARROWS, key))) return "arrows";
  const names = keys.map((key) => (isUnicode && ARROWS[key]) || key.replace("escape", "esc"));
  return names.join(names.every((name) => name.length === 1) ? "" : "/");
}

/** The last line. Entries that do not fit are left out, though not the last two, and each can be clicked. */
export function drawKeyLine(
  canvas: Canvas,
  { keys: bindings, theme }: Host,
  offers: Offers,
  perform: (action: KeyAction) => void | Promise<void>,
): void {
  const entries = offers.flatMap((offer) => {
    if (!offer) return [];
    const [actions, label, usualKey] = offer;
    const list = [actions].flat();
    const named = list.flatMap((action) => {
      const bound = keysFor(bindings, action);
      return bound.find((key) => key === usualKey) ?? bound.slice(0, 1);
    });
    const keys = keysText(named, canvas.isUnicode);
    return keys ? { list, keys, label, width: canvas.measure(`${keys} ${label}`) } : [];
  });
  const total = () => entries.reduce((sum, { width }) => sum + width + GAP, -GAP);
  while (entries.length > 1 && total() > canvas.width) entries.splice(entries.length > 2 ? -3 : -1, 1);

  const y = canvas.height - 1;
  let x = canvas.leftToCentre(total());
  for (const { list, keys, label, width } of entries) {
    canvas.write(canvas.write(x, y, keys, theme.key) + 1, y, label, theme.faint);
    // Of a pair, the first key goes back, and the rest of the entry goes on.
    const click = (offset: CanvasPoint) => perform(list[offset.x < keys.length >> 1 ? 0 : list.length - 1]);
    if (list.length <= 2) canvas.buttons.push({ x, y, width, height: 1, click });
    x += width + GAP;
  }
}
