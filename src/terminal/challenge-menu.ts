import type { ChallengeModel } from "../app/friends/challenge.js";
import { CATALOGUES } from "../i18n/catalogues.js";
import { sentences } from "../wording/caption.js";
import { describeTry } from "../wording/friends.js";
import type { Menu, MenuEntry, TerminalApp } from "./app.js";
import { backEntry } from "./menus.js";

/** A friend's game, and the table of its board. Choosing a row of the table opens that game's review. */
export function challengeMenu(app: TerminalApp, model: ChallengeModel): Menu {
  const say = CATALOGUES[app.language];
  const words = say.friends;
  const { game, ownTry } = model;
  const entries: MenuEntry[] = [];
  if (model.canRace) entries.push({ label: model.raceLabel, choose: () => model.race() });
  if (game) entries.push({ label: words.watch, choose: () => model.watch() });
  if (ownTry)
    entries.push({
      label: model.sendLabel,
      choose: () => app.show({ name: "share", game: ownTry.game }),
    });
  for (const [index, each] of model.table.entries()) {
    const { place, name, result, notes } = describeTry(say, each, index);
    entries.push({
      label: `#${place} ${name}`,
      detail: notes ? `${result} (${notes})` : result,
      choose: () => app.show({ name: "review", game: each.game }),
    });
  }
  const duelResult = model.isGroup ? undefined : model.result;
  const advice = ownTry ? undefined : model.advice;
  return {
    title: duelResult ?? model.headline,
    entries: [...entries, backEntry(app)],
    note: sentences(
      model.notice,
      model.leftOut,
      duelResult ? model.headline : model.invitation,
      advice,
      model.aboutLink,
    ),
    warning: model.failure,
  };
}
