import { type DailyBoard, TodayModel } from "../../app/today/model.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { MenuEntry } from "../app.js";
import { backEntry } from "../menus.js";
import { calendarLines, todayLines } from "../reports/today.js";
import type { PlainHost } from "./host.js";

export async function tellToday(host: PlainHost): Promise<void> {
  host.dialogue.say(...todayLines(CATALOGUES[host.language].today, await loadToday(host)));
}

/** The streak and the month, and then a menu of what there is to do today. */
export async function showToday(host: PlainHost): Promise<void> {
  const { dialogue } = host;
  const words = CATALOGUES[host.language].today;
  const model = await loadToday(host);
  dialogue.say(...calendarLines(words, model), "", model.note);

  const shareEntry = ({ label, tried }: DailyBoard): MenuEntry[] =>
    tried
      ? [{ label: words.share, detail: label, choose: async () => dialogue.say(await model.chatLine(tried)) }]
      : [];
  await host.runMenu(() => ({
    title: `${model.heading} (${model.date})`,
    entries: [
      ...model.boards.map(({ label, detail, level }) => ({ label, detail, choose: () => model.play(level) })),
      ...model.entries.map(({ label, detail, to }) => ({
        label,
        detail,
        async choose() {
          host.show(to);
          await host.follow();
          await model.refresh();
        },
      })),
      ...model.boards.flatMap(shareEntry),
      backEntry(host),
    ],
  }));
}

async function loadToday(host: PlainHost): Promise<TodayModel> {
  const model = new TodayModel(host);
  await model.refresh();
  for (const problem of model.problems) host.dialogue.warn(problem);
  return model;
}
