import { useLayoutEffect } from "preact/hooks";
import type { PageName } from "../route.js";
import { useListener } from "./hooks.js";

const places = new Map<PageName, number>();

/** Returns to where a long page was left. The browser tries before the page has its content. */
export function useKeptScroll(page: PageName, hasContent: boolean): void {
  useListener("scroll", () => hasContent && places.set(page, scrollY));
  useLayoutEffect(() => {
    const place = hasContent && places.get(page);
    // After the shell, which starts each page at its top.
    const frame = place ? requestAnimationFrame(() => scrollTo(0, place)) : 0;
    return () => cancelAnimationFrame(frame);
  }, [hasContent]);
}
