import { ENDING_SIGNALS } from "../../../node/signals.js";

/** Why the program ends. With neither an error nor a signal, the player quit. */
export type Ending = { readonly error: unknown } | { readonly signal?: NodeJS.Signals };

/** Turns all that would end the process at once into one promise, so that there is one way out. */
export function watchForEnding(): {
  ended: Promise<Ending>;
  end(ending: Ending): void;
  stopWatching(): void;
} {
  let end: (ending: Ending) => void = () => {};
  const ended = new Promise<Ending>((resolve) => {
    end = resolve;
  });
  const onError = (error: unknown) => end({ error });
  const onSignal = (signal: NodeJS.Signals) => end({ signal });
  process.on("uncaughtException", onError);
  for (const signal of ENDING_SIGNALS) process.on(signal, onSignal);
  const stopWatching = () => {
    process.off("uncaughtException", onError);
    for (const signal of ENDING_SIGNALS) process.off(signal, onSignal);
  };
  return { ended, end, stopWatching };
}
