import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Preferences } from "../../app/preferences.js";
import type { PageApp } from "../app.js";
import { IconButton } from "../views/controls.js";

/** Undefined for the usual look, which needs nothing more, and if the download fails. */
export async function loadLook({ look }: Preferences) {
  if (look === "modern") return undefined;
  try {
    const { DigitalNumber, FaceButton } = await import("./looks.js");
    return { DigitalNumber, FaceButton };
  } catch {
    return undefined;
  }
}

/** Gives the page the player's look, and has it sound and celebrate what happens. */
export function useFeel(app: PageApp): void {
  const { look, animations, sound } = app.preferences;
  useLayoutEffect(() => {
    void loadLook(app.preferences);
    document.documentElement.dataset.look = look;
    document.documentElement.classList.toggle("still", !animations);
  }, [look, animations]);

  const hadSound = useRef(sound);
  useEffect(() => {
    const ending = new AbortController();
    const greets = sound && !hadSound.current;
    hadSound.current = sound;
    import("./senses.js").then(
      ({ answerHappenings }) => {
        if (!ending.signal.aborted) answerHappenings(app, ending.signal, { greets });
      },
      // If it cannot be loaded, the game goes on in silence.
      () => {},
    );
    return () => ending.abort();
  }, [sound]);
}

export function SoundButton({ app }: { app: PageApp }) {
  const { sound } = app.preferences;
  return (
    <IconButton
      icon={sound ? "sound" : "silence"}
      label={app.say.web.sound}
      isOn={sound}
      onClick={() => app.change({ sound: !sound })}
    />
  );
}
