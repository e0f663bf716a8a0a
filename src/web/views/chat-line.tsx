import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { PageApp } from "../app.js";
import "../styles/chat-line.css";
import { copyText } from "../clipboard.js";
import { Button } from "./controls.js";
import { Copyable } from "./share.js";

interface Props {
  readonly app: PageApp;
  readonly label: string;
  /** Undefined while it is being made. It must be ready before the press, as a share sheet opens only from one. */
  readonly line: string | undefined;
  /** The line can be read before the button is pressed. */
  readonly isShownAtOnce?: boolean;
  /** Shown under the line. */
  readonly children?: ComponentChildren;
}

/** A button that hands a line to the phone's share sheet, or else copies it. Either way the line is then shown. */
export function ChatLine({ app, label, line, isShownAtOnce, children }: Props) {
  const { say } = app;
  const { today, friends, pages } = CATALOGUES[app.language];
  const [shown, setShown] = useState(isShownAtOnce && line ? { line, status: "" } : undefined);
  const send = async (text: string) => {
    const show = (status: string) => setShown({ line: text, status });
    show("");
    // Closing the sheet without sending is reported as a failure, though it is none.
    if (navigator.share) return navigator.share({ text }).catch(() => {});
    show((await copyText(text)) ? pages.share.copied : pages.share.copyYourself);
  };
  return (
    <>
      <Button icon="share" label={label} disabled={!line} onClick={() => line && send(line)} />
      {shown && line && (
        <div class="chat-line">
          <Copyable
            say={say}
            label={today.chatLineLabel}
            text={line}
            onCopied={(status) => setShown({ line, status })}
          />
          <p class="aside" role="status">
            {shown.line === line && shown.status}
          </p>
          {children}
          {!app.hasPublicSite && <p class="aside">{friends.noSite}</p>}
        </div>
      )}
    </>
  );
}
