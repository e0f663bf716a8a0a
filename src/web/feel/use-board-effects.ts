import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { App } from "../../app/app.js";
import type { BoardControl } from "../../app/board/control.js";
import type { BoardDisplay } from "../../app/board/display.js";
import type { Surface } from "../board/surface.js";
import type { BoardEffects } from "./board-effects.js";
import { allowsMotion } from "./motion.js";

/** Animates what happens on a board. The effects are loaded after the board is first drawn. */
export function useBoardEffects(
  app: App,
  shown: { readonly current: Surface | undefined },
  control: BoardControl,
  picture: BoardDisplay,
): void {
  const effects = useRef<BoardEffects>(undefined);
  useEffect(() => {
    let stopListening: (() => void) | undefined;
    let isWanted = true;
    import("./board-effects.js").then(
      ({ BoardEffects }) => {
        if (!isWanted) return;
        stopListening = app.happenings.listen((happening) => {
          const surface = shown.current;
          if (!surface || !allowsMotion(app.preferences)) return;
          if (effects.current?.surface !== surface) effects.current = new BoardEffects(surface);
          effects.current.show(happening);
        });
      },
      // If they cannot be loaded, the game goes on without them.
      () => {},
    );
    return () => {
      isWanted = false;
      stopListening?.();
      effects.current?.stop();
    };
  }, []);

  // The end of a game must not play on over the next one, over a move taken back, or over its explanation.
  const { takesMoves } = control;
  const isExplaining = picture.caption !== undefined;
  useLayoutEffect(() => effects.current?.stop(), [control]);
  useLayoutEffect(() => {
    if (takesMoves) effects.current?.stop();
  }, [takesMoves]);
  useLayoutEffect(() => {
    if (isExplaining) effects.current?.stop();
  }, [isExplaining]);
}
