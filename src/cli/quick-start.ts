import { DEFAULT_LEVEL, type Level, levelNamed } from "../board/levels.js";

/** What `saper`, `saper play` and `saper play --level L` open. They are too simple to need the flag parser. */
export function quickStart(args: readonly string[]): Level | "menu" | undefined {
  const [command, flag, level] = args;
  if (args.length === 0) return "menu";
  if (command !== "play") return undefined;
  if (args.length === 1) return DEFAULT_LEVEL;
  return args.length === 3 && flag === "--level" ? levelNamed(level) : undefined;
}
