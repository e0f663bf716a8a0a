import { openLinks, playBoard } from "../../app/friends/incoming.js";
import { looksLikeBoardText, readBoardText } from "../../formats/read.js";
import type { Host } from "./view.js";

/** Opens a link or a board's code. False if the text has neither. The game in progress stays saved. */
export async function openPasted(host: Host, text: string): Promise<boolean> {
  if (await openLinks(host, text)) return true;
  if (!looksLikeBoardText(text)) return false;
  await playBoard(host, readBoardText(text));
  host.show({ name: "play" });
  return true;
}
