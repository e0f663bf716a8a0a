import { Command, Option } from "commander";
import { SaperError } from "../../base/error.js";
import { BOARD_FORMATS, type BoardFormat, writeBoard } from "../../formats/board/write.js";
import { noteDiscordParts } from "../boards/output.js";
import { languageFor, withExamples } from "../flags.js";
import { isStandardStream, writeOutput } from "../io.js";

interface Flags {
  readonly to: BoardFormat | "rawvf" | "json" | "link";
  readonly name?: string;
  readonly output?: string;
}

export function command(): Command {
  return withExamples(new Command("convert"), [
    ["saper convert 209jzxkwvg --to link --name Ann", "a link with which a friend can race your game"],
    ["saper convert game.avf --to rawvf -o game.rawvf", "another program's replay, as text"],
    ["saper convert game.evf --to code", "its board, to play or to share"],
    ["saper convert 5x5:2,2,mc54c840 --to grid", "where a code's mines are"],
    ["saper convert game.evf --to json", "its 3BV, ZiNi and a short way to clear it"],
    ["saper convert board.txt --to mbf -o board.mbf", "a board for Arbiter"],
  ])
    .description("write a board or a game in another format")
    .argument("[FILE|CODE|ID]", "a replay or board file, a code or link, or a stored game's ID", "-")
    .addOption(
      new Option("--to <FORMAT>", "what to write; rawvf and link need a game")
        .choices([...BOARD_FORMATS, "json", "rawvf", "link"])
        .makeOptionMandatory(),
    )
    .option("--name <TEXT>", "the player's name in a link (default: the name in your settings)")
    .option("-o, --output <FILE>", "write to this file")
    .action(convert);
}

async function convert(source: string, { to, output, name }: Flags, self: Command): Promise<void> {
  if (to === "link") {
    const { linkOfSource } = await import("../game-link.js");
    return writeOutput(output, `${await linkOfSource(languageFor(self), source, name)}\n`);
  }
  if (name !== undefined) throw new SaperError("usage", "--name is for --to link.");
  if (to === "mbf" && isStandardStream(output) && process.stdout.isTTY) {
    throw new SaperError("usage", "MBF is binary, and would garble the terminal. Add -o FILE, or a pipe.");
  }
  const { loadBoardAndGame, notAGame } = await import("../input/sources.js");
  const { board, game } = await loadBoardAndGame(source);
  if (to === "json") return writeOutput(output, (await import("../boards/json.js")).boardJson(board));
  if (to === "discord") noteDiscordParts(board, languageFor(self));
  if (to !== "rawvf") return writeOutput(output, writeBoard(board, to));
  if (!game) throw notAGame(source);
  const { makeRawvf } = await import("../../formats/replay/rawvf-writer.js");
  return writeOutput(output, makeRawvf(game.replay, game));
}
