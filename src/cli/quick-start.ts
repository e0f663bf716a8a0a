import { type Language, languageOf } from "../base/language.js";
import { type BoardSpec, DEFAULT_LEVEL, LEVELS, levelNamed } from "../board/levels.js";
import { DEFAULT_MODE, MODES } from "../board/modes.js";
import { sizeNamed } from "../board/size.js";
import { checkBoard } from "../generator/limits.js";
import type { Launch } from "../terminal/launch.js";

/**
 * What `saper` and `saper play` open, when their flags are too simple to need the flag parser.
 * Anything else gives nothing, mistakes included: the parser has the words for those.
 */
export function quickStart(args: readonly string[]): { language?: Language; open?: Launch } | undefined {
  const isPlay = args[0] === "play";
  const known = isPlay ? ["--lang", "--level", "--size", "--mines", "--mode", "--seed"] : ["--lang"];
  const given = new Map<string, string>();
  for (let at = isPlay ? 1 : 0; at < args.length; at += 2) {
    const [flag, value] = args.slice(at);
    if (!known.includes(flag) || given.has(flag) || !value || value.startsWith("-")) return undefined;
    given.set(flag, value);
  }
  const language = languageOf(given.get("--lang") ?? "");
  const spec = specOf(given);
  const mode = MODES.find((name) => name === (given.get("--mode") ?? DEFAULT_MODE));
  if (!spec || !mode || checkBoard(spec, mode) || (given.has("--lang") && !language)) return undefined;
  const choice = { kind: "dealt", spec, mode, seed: given.get("--seed") } as const;
  return { language, open: isPlay ? { kind: "game", choice } : undefined };
}

function specOf(given: ReadonlyMap<string, string>): BoardSpec | undefined {
  if (!given.has("--size") && !given.has("--mines")) {
    const level = levelNamed(given.get("--level") ?? DEFAULT_LEVEL);
    return level && LEVELS[level];
  }
  const size = sizeNamed(given.get("--size") ?? "");
  const mines = given.get("--mines") ?? "";
  if (!size || !/^\d+$/.test(mines) || given.has("--level")) return undefined;
  return { ...size, mines: Number(mines) };
}
