import { patternList } from "../app/learn/pattern-page.js";
import type { Menu, TerminalApp } from "./app.js";
import { backEntry } from "./menus.js";

/** The list of patterns, which the full screen and plain play both show. */
export function patternMenu(app: TerminalApp): Menu {
  const entries = patternList(app).map(({ pattern, name, grade }) => ({
    label: name,
    detail: grade,
    choose: () => app.show({ name: "pattern", pattern }),
  }));
  return { title: app.messages.proofs.title, entries: [...entries, backEntry(app)] };
}
