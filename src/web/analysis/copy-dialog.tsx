import { useState } from "preact/hooks";
import { positionArgument } from "../../formats/position/link.js";
import { makePosition } from "../../formats/position/position.js";
import type { MarkedPosition } from "../../formats/position/position-rows.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { PageApp } from "../app.js";
import { puzzleOffer } from "../friends/offers.js";
import "../styles/analysis.css";
import { Button, Dialog } from "../views/controls.js";
import { Copyable } from "../views/share.js";

export function CopyPosition({ app, marked }: { app: PageApp; marked: MarkedPosition }) {
  const { say, language } = app;
  const words = CATALOGUES[language].analysis;
  const [status, setStatus] = useState("");
  const link = app.linkTo({ name: "analysis", link: positionArgument(marked) });
  const puzzle = puzzleOffer(app, marked);
  return (
    <Dialog say={say} title={say.play.actions["copy-position"]} onClose={() => app.closeDialog()}>
      <p class="aside">{words.givesNothingAway}</p>
      <Copyable say={say} label={words.asLink} text={link} onCopied={setStatus} />
      {!app.hasPublicSite && <p class="aside">{words.localLink}</p>}
      <Copyable say={say} label={words.asText} text={makePosition(marked)} onCopied={setStatus} />
      {marked.cutOff?.length ? (
        <p class="aside">{CATALOGUES[language].friends.partIsNoPuzzle}</p>
      ) : (
        <Button
          icon="help"
          label={puzzle.title}
          onClick={() => app.openDialog({ name: "links", offers: [puzzle] })}
        />
      )}
      <p class="aside status" role="status">
        {status}
      </p>
    </Dialog>
  );
}
