import { useState } from "preact/hooks";
import { positionArgument } from "../../formats/position/link.js";
import { makePosition } from "../../formats/position/position.js";
import type { MarkedPosition } from "../../formats/position/position-rows.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import { linkTo } from "../address-bar.js";
import type { PageApp } from "../app.js";
import "../styles/analysis.css";
import { Dialog } from "../views/controls.js";
import { Copyable } from "../views/share.js";

export function CopyPosition({ app, marked }: { app: PageApp; marked: MarkedPosition }) {
  const { say, isServed, language } = app;
  const words = CATALOGUES[language].analysis;
  const [status, setStatus] = useState("");
  const link = linkTo({ name: "analysis", link: positionArgument(marked) });
  return (
    <Dialog say={say} title={say.play.actions["copy-position"]} onClose={() => app.closeDialog()}>
      <p class="aside">{words.givesNothingAway}</p>
      <Copyable say={say} label={words.asLink} text={link} onCopied={setStatus} />
      {isServed && <p class="aside">{words.localLink}</p>}
      <Copyable say={say} label={words.asText} text={makePosition(marked)} onCopied={setStatus} />
      <p class="aside status" role="status">
        {status}
      </p>
    </Dialog>
  );
}
