import { useRef } from "preact/hooks";
import type { PageApp } from "../app.js";
import { keyName } from "../keys.js";
import { useListener } from "./hooks.js";

/** Reports each press on a button, a link or a dialog, so that its second half cannot land on a board. */
export function useControlPresses({ presses }: PageApp): void {
  const lastKey = useRef("");
  const report = ({ target, type, detail, x, y }: MouseEvent) => {
    if (!(target instanceof Element && target.closest("button, a, dialog, label, select, input"))) return;
    // A click with no count was made by a key.
    presses.controlPressed(type === "click" && detail === 0 ? lastKey.current : { x, y, reach: 0 });
  };
  const rememberKey = (event: KeyboardEvent) => {
    lastKey.current = keyName(event) ?? "";
    // Held down on a button, Enter would press it over and over.
    const isOnButton = event.target instanceof Element && event.target.matches("button, a, summary");
    if (event.repeat && event.key === "Enter" && isOnButton) event.preventDefault();
  };
  useListener("keydown", rememberKey, { capture: true });
  useListener("pointerdown", report, { capture: true });
  useListener("click", report, { capture: true });
}

/** Drops the second half of a double click if the first took its own target away, or opened a dialog over it. */
export function useDoubleClickGuard(): void {
  const first = useRef<Element>(undefined);
  const guard = (event: MouseEvent) => {
    const { target, detail } = event;
    if (!(target instanceof Element) || detail === 0) return;
    if (detail === 1) first.current = target.closest("button, a") ?? target;
    else if (
      !first.current?.getClientRects().length ||
      first.current.closest("dialog") !== target.closest("dialog")
    ) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  useListener("click", guard, { capture: true });
  // It would select the words that have come up where the button was.
  useListener("mousedown", (event) => {
    if (event.detail > 1 && first.current?.matches("button, a")) event.preventDefault();
  });
}
