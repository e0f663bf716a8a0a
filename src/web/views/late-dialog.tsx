import { useState } from "preact/hooks";
// First, since each dialog's own styles build on these.
import "../styles/forms.css";
import { CopyPosition } from "../analysis/copy-dialog.js";
import { SignQuestion } from "../analysis/sign-question.js";
import type { LinkOffer, PageApp } from "../app.js";
import { ShareDaily } from "../friends/share-daily.js";
import { ShareGame } from "../friends/share-game.js";
import { ShareLink } from "../friends/share-link.js";
import { Dialog, Segments } from "./controls.js";
import { Share } from "./share.js";

/** The open dialog, if it is one of those that are loaded only when asked for. */
export function LateDialog({ app }: { app: PageApp }) {
  const { dialog } = app;
  if (dialog?.name === "share" && dialog.asChatLine) return <ShareDaily app={app} game={dialog.game} />;
  if (dialog?.name === "share") return <ShareGame app={app} game={dialog.game} />;
  if (dialog?.name === "links") return <ShareLinks app={app} offers={dialog.offers} />;
  if (dialog?.name === "signs")
    return <SignQuestion key={dialog.text} app={app} text={dialog.text} firstSign={dialog.sign} />;
  if (dialog?.name === "position") return <CopyPosition app={app} marked={dialog.marked} />;
  if (dialog?.name === "code") return <Share app={app} code={dialog.code} />;
  return null;
}

function ShareLinks({ app, offers }: { app: PageApp; offers: readonly LinkOffer[] }) {
  const [chosen, choose] = useState(0);
  const { title, meaning, link, isEmbeddable } = offers[chosen];
  const heading = offers.length > 1 ? app.say.play.actions.code : title;
  return (
    <Dialog say={app.say} title={heading} onClose={() => app.closeDialog()}>
      {offers.length > 1 && (
        <Segments
          label={heading}
          options={[...offers.keys()]}
          chosen={chosen}
          nameOf={(at) => offers[at].title}
          onChoose={choose}
        />
      )}
      <p>{meaning}</p>
      <ShareLink key={link} app={app} link={link} isEmbeddable={isEmbeddable} />
    </Dialog>
  );
}
