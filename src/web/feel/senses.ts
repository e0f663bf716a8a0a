// What the whole page does about a happening: a sound, a buzz and confetti. The board draws its own effects.
import type { App } from "../../app/app.js";
import { celebrate } from "./confetti.js";
import { allowsMotion } from "./motion.js";
import { soundOf } from "./sounds.js";
import { Speaker } from "./speaker.js";
import { vibrate } from "./vibration.js";

/** Answers every happening until `signal` aborts. `greets` plays a sound at once, to show that sound is on. */
export function answerHappenings(app: App, signal: AbortSignal, { greets }: { greets: boolean }): void {
  const speaker = app.preferences.sound ? new Speaker() : undefined;
  const stopListening = app.happenings.listen((happening) => {
    const { kind } = happening;
    speaker?.play(soundOf(happening));
    if (app.preferences.vibration) vibrate(kind);
    if ((kind === "won" || kind === "best") && allowsMotion(app.preferences)) celebrate(kind);
  });
  for (const name of ["pointerdown", "touchend", "keydown"]) {
    addEventListener(name, () => speaker?.wake(), { signal, capture: true });
  }
  signal.addEventListener("abort", () => {
    stopListening();
    speaker?.close();
  });
  if (greets) speaker?.play("right");
}
