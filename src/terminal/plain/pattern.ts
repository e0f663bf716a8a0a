import { PatternModel } from "../../app/learn/pattern-page.js";
import type { CellIndex } from "../../board/size.js";
import { faceText } from "../../game/view.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { Pattern } from "../../solver/proofs/proof.js";
import type { Mark } from "../../wording/caption.js";
import { boardLines } from "../board-text.js";
import { patternMenu } from "../pattern-menu.js";
import type { PlainHost } from "./host.js";

const SIGNS: Partial<Record<Mark, string>> = { safe: "S", mine: "M" };

/** One pattern's picture and its whole reason, or with none the list of all. */
export async function showPattern(host: PlainHost, pattern?: Pattern): Promise<void> {
  if (!pattern) return host.runMenu(() => patternMenu(host));
  const words = CATALOGUES[host.language].patternWords;
  const { title, picture, captions } = new PatternModel(host, pattern);
  const [overview, ...steps] = captions;
  const sign = (cell: CellIndex) =>
    SIGNS[overview.marks.get(cell) ?? "clue"] ?? faceText(picture.board.face(cell));
  host.dialogue.say(
    "",
    title.join(", "),
    boardLines(picture.board, sign).join("\n"),
    words.plainLegend,
    overview.text,
    ...steps.map(({ text }, at) => `${at + 1}. ${text}`),
    words.practiseWith(`saper drill --pattern ${pattern} --plain`),
    "",
  );
}
