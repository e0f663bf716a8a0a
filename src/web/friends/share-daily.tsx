import { useState } from "preact/hooks";
import { chatLineOfGame } from "../../app/today/results.js";
import type { PlayedGame } from "../../history/record.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { PageApp } from "../app.js";
import { ChatLine } from "../views/chat-line.js";
import { Button, Dialog } from "../views/controls.js";
import { useLoaded } from "../views/hooks.js";
import { MissingName } from "./name-form.js";
import { ShareGame } from "./share-game.js";

/** A won daily board's line for a chat. The challenge is one step further. */
export function ShareDaily({ app, game }: { app: PageApp; game: PlayedGame }) {
  const { today, friends } = CATALOGUES[app.language];
  const [wantsChallenge, setWantsChallenge] = useState(false);
  const { value: made } = useLoaded(
    async () => ({ line: await chatLineOfGame(app, game.summary) }),
    [game, app.preferences.name],
  );
  if (!made) return null;
  // A game that could not be stored has no line, but can still be sent.
  if (wantsChallenge || !made.line) return <ShareGame app={app} game={game} />;
  return (
    <Dialog say={app.say} title={app.say.play.shareResult} onClose={() => app.closeDialog()}>
      <div class="actions">
        <ChatLine app={app} label={today.share} line={made.line} isShownAtOnce>
          <MissingName app={app} />
        </ChatLine>
        <Button icon="right" label={friends.challenge} onClick={() => setWantsChallenge(true)} />
      </div>
    </Dialog>
  );
}
