import { ChallengeModel } from "../../app/friends/challenge.js";
import { GameShare } from "../../app/friends/game-share.js";
import type { Layout } from "../../board/layout.js";
import { tableOf } from "../../history/friends/board-table.js";
import type { PlayedGame } from "../../history/record.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import { challengeMenu } from "../challenge-menu.js";
import { boardTableLines } from "../reports/board-table.js";
import type { PlainHost } from "./host.js";

export async function sayTable({ store, dialogue, language }: PlainHost, layout: Layout): Promise<void> {
  const tries = await tableOf(store, (await store.list()).games, layout);
  dialogue.say("", ...boardTableLines(CATALOGUES[language], tries), "");
}

/** Only a person is asked for a name, since a script's next line is meant for something else. */
export async function sayLink(host: PlainHost, game: PlayedGame): Promise<void> {
  const words = CATALOGUES[host.language].friends;
  const share = new GameShare(host, game);
  const name =
    share.isAskingName && process.stdin.isTTY ? await host.dialogue.ask(`${words.askName} `) : undefined;
  await (name === undefined ? share.makeLink() : share.sign(name));
  const { link, warning } = share;
  host.dialogue.say(link, share.seenNote, warning, warning && words.fileCommand(game.summary.id));
  if (!host.site) host.dialogue.say(words.noSite, words.openInTerminal, words.openCommand);
}

export async function runChallenge(
  host: PlainHost,
  link: string | undefined,
  notice?: string,
): Promise<void> {
  const model = new ChallengeModel(host);
  await model.open(link && `#game=${link}`, notice);
  // A plain menu does not print its note.
  host.dialogue.say(challengeMenu(host, model).note);
  await host.runMenu(() => challengeMenu(host, model));
}
