import { systemLanguage } from "../node/locale.js";
import type { Launch } from "../terminal/launch.js";
import { hasFullScreen } from "../terminal/screen/tty/available.js";
import type { GlobalFlags } from "./flags.js";

export function isFullScreen({ plain }: GlobalFlags): boolean {
  return !plain && hasFullScreen();
}

/** Opens the game in the front end that suits the terminal: at the menu, or straight in a game. */
export async function launch(flags: GlobalFlags, open?: Launch): Promise<void> {
  if (isFullScreen(flags)) {
    const { runFullScreen } = await import("../terminal/screen/app.js");
    return runFullScreen({ language: flags.lang, open });
  }
  const { runPlain } = await import("../terminal/plain/app.js");
  await runPlain(flags.lang ?? systemLanguage(), open);
}
