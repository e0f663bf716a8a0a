import { type Inputs, useEffect, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import type { PageApp } from "../app.js";

/** Work that ends sooner than this is not worth a word. */
const NOTICEABLE_MS = 250;

/** A function that draws the component again, for state that lives outside it. */
export function useRedraw(): () => void {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  return () => redraw(undefined);
}

/** True once `isBusy` has lasted long enough to be felt. */
export function useSlow(isBusy: boolean): boolean {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = isBusy ? setTimeout(() => setSlow(true), NOTICEABLE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isBusy]);
  return isBusy && isSlow;
}

export interface Loaded<T> {
  readonly value?: T;
  readonly error?: unknown;
}

/** What `load` gives, once it has. The last answer stays while a newer one is on its way. */
export function useLoaded<T>(load: (signal: AbortSignal) => Promise<T>, inputs: Inputs): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useLayoutEffect(() => {
    const ending = new AbortController();
    const settle = (answer: Loaded<T>) => ending.signal.aborted || setLoaded(answer);
    load(ending.signal).then(
      (value) => settle({ value }),
      (error: unknown) => settle({ error }),
    );
    return () => ending.abort();
  }, inputs);
  return loaded;
}

/** Reads the history, and again after an import or a visit to another window, such as the terminal. */
export function useStored<T>(app: PageApp, read: () => Promise<T>): Loaded<T> {
  const [visits, setVisits] = useState(0);
  useListener("focus", () => setVisits(visits + 1));
  return useLoaded(() => app.outbox.send().then(read), [visits, app.imports, !app.outbox.failure]);
}

/** Listens on the window, or on another `target`, for as long as the component is drawn. */
export function useListener<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
  { capture = false, target = window }: { capture?: boolean; target?: EventTarget } = {},
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const forward = (event: Event) => latest.current(event as WindowEventMap[Name]);
    target.addEventListener(name, forward, capture);
    return () => target.removeEventListener(name, forward, capture);
  }, [name]);
}
