import { useLayoutEffect } from "preact/hooks";
import type { PageApp } from "../app.js";
import { useListener } from "./hooks.js";

/** After Back, returns to where a long page was left, once it has its content. A link starts at the top. */
export function useKeptScroll({ navigation }: PageApp, hasContent: boolean): void {
  const { step } = navigation;
  useListener("scroll", () => {
    if (hasContent && navigation.step === step) step.scroll = scrollY;
  });
  useLayoutEffect(() => {
    const place = hasContent && step.scroll;
    // After the shell, which starts each page at its top.
    const frame = place ? requestAnimationFrame(() => scrollTo(0, place)) : 0;
    return () => cancelAnimationFrame(frame);
  }, [hasContent]);
}
