import { challengeOf } from "../../../app/friends/challenge.js";
import type { Visit } from "../../../app/visit.js";
import { challengeMenu } from "../../challenge-menu.js";
import type { Host, View } from "../view.js";
import { MenuView } from "./menu.js";

export async function challengeView(host: Host, visit: Visit<"challenge">): Promise<View> {
  const model = challengeOf(host, visit);
  await model.opened;
  return new MenuView(host, () => challengeMenu(host, model));
}
