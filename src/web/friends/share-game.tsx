import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { GameShare } from "../../app/friends/game-share.js";
import { linkOn } from "../../app/friends/links.js";
import { makeCode } from "../../formats/board/code.js";
import { makeRawvf } from "../../formats/replay/rawvf-writer.js";
import { firstOpened } from "../../game/first-opened.js";
import type { PlayedGame } from "../../history/record.js";
import { recordedGameOf } from "../../history/transfer/recorded-game.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { PageApp } from "../app.js";
import { Button, Dialog, Fold } from "../views/controls.js";
import { Copyable } from "../views/share.js";
import { NameForm } from "./name-form.js";
import { fitsQrCode, frameHtml, QrCode, ShareLink } from "./share-link.js";

/** A finished game as a challenge. Its board alone is one step further. */
export function ShareGame({ app, game }: { app: PageApp; game: PlayedGame }) {
  const { say } = app;
  const words = CATALOGUES[app.language].friends;
  const share = useMemo(() => new GameShare(app, game), [game]);
  const [status, setStatus] = useState("");
  useLayoutEffect(() => {
    if (!share.isAskingName) void share.makeLink();
  }, [share]);

  const { name } = app.preferences;
  const { link, warning } = share;
  const code = useMemo(
    () => makeCode({ layout: game.replay.layout, start: game.start ?? firstOpened(game.replay) }),
    [game],
  );
  const boardLink = linkOn(app.site, code);
  return (
    <Dialog say={say} title={words.challenge} onClose={() => app.closeDialog()}>
      <p>{words.howItWorks}</p>
      {share.isAskingName ? (
        <NameForm app={app} onName={(typed) => share.sign(typed)} />
      ) : (
        <>
          {share.seenNote && <p class="share-warning">{share.seenNote}</p>}
          {share.needsFile && (
            <div class="share-warning">
              <p>{warning}</p>
              <Button icon="download" label={words.saveFile} onClick={() => saveAsFile(game, name)} />
            </div>
          )}
          {link && (
            <ShareLink app={app} link={link} copiesAtOnce isEmbeddable>
              <Copyable say={say} label={words.boardOnly} text={boardLink} onCopied={setStatus} />
              {fitsQrCode(app, boardLink) && (
                <Fold title={words.boardQrCode}>
                  <QrCode text={boardLink} label={words.boardQrCode} />
                </Fold>
              )}
              {app.hasPublicSite && (
                <Copyable
                  say={say}
                  label={words.embedBoard}
                  text={frameHtml(boardLink)}
                  onCopied={setStatus}
                />
              )}
              <Copyable say={say} label={say.play.code} text={code} onCopied={setStatus} />
              <p class="aside status" role="status">
                {status}
              </p>
            </ShareLink>
          )}
          {link && share.isOwn && (
            <p class="aside">
              {name ? words.signedAs(name) : words.unsigned}{" "}
              <button type="button" class="link" onClick={() => share.askForName()}>
                {words.changeName}
              </button>
            </p>
          )}
        </>
      )}
    </Dialog>
  );
}

function saveAsFile(game: PlayedGame, name: string): void {
  const recorded = recordedGameOf(game);
  const text = makeRawvf(recorded.replay, { ...recorded, player: recorded.player ?? (name || undefined) });
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: `${game.summary.id}.rawvf` }).click();
}
