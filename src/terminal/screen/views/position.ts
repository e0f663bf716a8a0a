import { positionLink } from "../../../app/friends/links.js";
import { splitLines } from "../../../base/text.js";
import { makePosition } from "../../../formats/position/position.js";
import type { MarkedPosition } from "../../../formats/position/position-rows.js";
import { CATALOGUES } from "../../../i18n/catalogues.js";
import { sentences } from "../../../wording/caption.js";
import type { Host, Key, Offers } from "../view.js";
import { paragraph, type StyledLine } from "./lines.js";
import { TextPage } from "./page.js";

/** A position as a link and as text. It copies the link at once, and its key then copies the other form. */
export class PositionPage extends TextPage {
  private readonly copyOther: () => void;
  private readonly otherLabel: () => string;

  constructor(host: Host, marked: MarkedPosition) {
    const say = CATALOGUES[host.language].analysis;
    const forms = { link: positionLink(host.site, marked), text: makePosition(marked) };
    let copied: keyof typeof forms = "link";
    const other = () => (copied === "link" ? "text" : "link");
    super(host, host.messages.play.actions["copy-position"], (canvas) => [
      ...paragraph(canvas, sentences(say.copied[copied], say.givesNothingAway), host.theme.faint),
      [],
      ...(copied === "link"
        ? paragraph(canvas, forms.link)
        : [...splitLines(forms.text)].map((row): StyledLine => [[row]])),
      [],
      ...paragraph(canvas, host.say.positionUses[copied], host.theme.faint),
    ]);
    this.otherLabel = () => say.copyAs[other()];
    this.copyOther = () => {
      copied = other();
      host.copy(forms[copied]);
    };
    host.copy(forms.link);
  }

  override offers(): Offers {
    return [["copy-position", this.otherLabel()], ...super.offers()];
  }

  override press(key: Key): void {
    if (key.action === "copy-position") this.copyOther();
    else super.press(key);
  }
}
