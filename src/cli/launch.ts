import type { Launch } from "../terminal/app.js";
import type { GlobalFlags } from "./flags.js";

export function isFullScreen({ plain }: GlobalFlags): boolean {
  return (
    !plain && process.stdout.isTTY === true && process.stdin.isTTY === true && process.env.TERM !== "dumb"
  );
}

/** Opens the game in the front end that suits the terminal: at the menu, or at what `open` names. */
export async function launch(flags: GlobalFlags, open?: Launch): Promise<void> {
  if (isFullScreen(flags)) return (await import("../terminal/screen/app.js")).runFullScreen(flags.lang, open);
  return (await import("../terminal/plain/app.js")).runPlain(flags.lang, open);
}
