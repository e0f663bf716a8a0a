import { CATALOGUES } from "../../../i18n/catalogues.js";
import { sentences } from "../../../wording/caption.js";
import type { Host, View } from "../view.js";
import { paragraph } from "./lines.js";
import { TextPage } from "./page.js";

/** Copies a line, and shows it too, since not every terminal lets a program copy. */
export function copiedPage(host: Host, title: string, line: string, note = noteOnChatLine(host)): View {
  host.copy(line);
  return new TextPage(host, title, (canvas) => [
    ...paragraph(canvas, note, host.theme.faint),
    [],
    ...paragraph(canvas, line),
  ]);
}

function noteOnChatLine({ language, site }: Host): string {
  const { today, friends } = CATALOGUES[language];
  return sentences(today.copiedInTerminal, !site && friends.noSite);
}
