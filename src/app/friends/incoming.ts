// Links and boards that a player brings in, by pasting or from a file.
import { SaperError } from "../../base/error.js";
import { type Board, playable } from "../../board/layout.js";
import { hasGameLink, withoutChatMarks } from "../../formats/link-text.js";
import type { App } from "../app.js";
import { parseAddress } from "../screens.js";

/** Opens the game links in a text, or its link to a puzzle, a drill, a Rush or Today. False if it has none. */
export async function openLinks(app: App, text: string): Promise<boolean> {
  if (hasGameLink(text)) {
    const { ChallengeModel } = await import("./challenge.js");
    const model = app.navigation.current.find(ChallengeModel) ?? new ChallengeModel(app);
    await model.add(text);
    if (model === app.navigation.current.find(ChallengeModel)) return true;
    if (model.failure) throw new SaperError("bad-input", model.failure);
    return true;
  }
  // A line for a chat has its link at the end, and a seed in it has no spaces.
  const [, address] = /(#(?:(?:drill|rush)=\S+|daily))$/.exec(text.trim()) ?? [];
  if (address) app.show(parseAddress(address));
  else if (withoutChatMarks(text).includes("#puzzle=")) {
    const { parsePositionLink, positionArgument } = await import("../../formats/position/link.js");
    app.show({ name: "puzzle", link: positionArgument(parsePositionLink(text)) });
  } else return false;
  return true;
}

/** The game in progress stays saved, to be continued. */
export async function playBoard(app: App, board: Board): Promise<void> {
  const refusal = app.sizeRefusal(board.layout);
  if (refusal) throw new SaperError("over-limit", refusal);
  await app.games.switchTo({ kind: "given", board: playable(board) });
}
