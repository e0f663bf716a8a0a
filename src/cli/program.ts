import { Command, CommanderError, Option } from "commander";
import { SaperError } from "../base/error.js";
import { printable, quote } from "../base/text.js";
import { LANGUAGES } from "../i18n/languages.js";
import { EXIT_USAGE } from "./failure.js";
import { parseLanguage, withExamples } from "./flags.js";

declare const SAPER_VERSION: string;

/** Loaded on demand, so that a command pays only for its own code. */
const COMMANDS: Readonly<Record<string, () => Promise<{ command(): Command }>>> = {
  play: () => import("./commands/play.js"),
  web: () => import("./commands/web.js"),
  daily: () => import("./commands/daily.js"),
  rush: () => import("./commands/rush.js"),
  learn: () => import("./commands/learn.js"),
  drill: () => import("./commands/drill.js"),
  history: () => import("./commands/history.js"),
  stats: () => import("./commands/stats.js"),
  review: () => import("./commands/review.js"),
  replay: () => import("./commands/replay.js"),
  solve: () => import("./commands/solve.js"),
  generate: () => import("./commands/generate.js"),
  convert: () => import("./commands/convert.js"),
  fill: () => import("./commands/fill.js"),
  autoplay: () => import("./commands/autoplay.js"),
};

export async function runProgram(args: readonly string[]): Promise<void> {
  const program = withExamples(new Command("saper"), [
    ["saper", "the menu"],
    ["saper play --level hard", "one game, at once"],
    ["saper review", "was that loss my fault?"],
    ["saper solve --help", "more about one command"],
  ])
    .description("Minesweeper that never forces a guess, explains any move and keeps every game.")
    .version(SAPER_VERSION)
    .addOption(
      new Option(
        "--lang <LANGUAGE>",
        `${LANGUAGES.slice(0, -1).join(", ")} or ${LANGUAGES.at(-1)} (default: the locale's)`,
      ).argParser(parseLanguage),
    )
    .option("--plain", "in a game or a replay, go line by line, with no escape codes")
    .helpCommand(true)
    .allowExcessArguments()
    .action(async (flags) => {
      const [stray] = program.args;
      if (stray !== undefined) {
        // Every link and every board's code has a colon or a #, and no command has.
        const advice = /[:#]/.test(stray)
          ? 'To open a link or a code, run: saper play --board "LINK"'
          : '"saper --help" lists them.';
        throw new SaperError("usage", `there is no command ${quote(stray)}. ${advice}`);
      }
      await (await import("./launch.js")).launch(flags);
    });

  for (const name of commandsToLoad(args)) program.addCommand((await COMMANDS[name]()).command());
  configure(program, "saper", []);

  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) process.exitCode = EXIT_USAGE;
  }
}

function configure(command: Command, path: string, globals: Option[]): void {
  command
    .exitOverride()
    .configureHelp({ showGlobalOptions: true, visibleGlobalOptions: () => globals })
    .configureOutput({
      outputError: (text, write) =>
        write(
          text
            .replace(/^error:/, "saper:")
            .replace(/.+/g, printable)
            .replaceAll("\r", ""),
        ),
    })
    .showHelpAfterError(`"${path} --help" shows how to use it.`);
  const inherited = command.parent ? globals : command.options.filter(({ long }) => long !== "--version");
  for (const child of command.commands) configure(child, `${path} ${child.name()}`, inherited);
}

/** Only the command that is named is loaded, and none for a bare `saper`. Help and errors need them all. */
function commandsToLoad(args: readonly string[]): string[] {
  if (args.length === 0) return [];
  return Object.hasOwn(COMMANDS, args[0]) ? [args[0]] : Object.keys(COMMANDS);
}
