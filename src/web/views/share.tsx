import { useRef, useState } from "preact/hooks";
import { cataloguesOf } from "../../i18n/catalogues.js";
import type { PageApp } from "../app.js";
import { copyField } from "../clipboard.js";
import type { PageMessages } from "../messages.js";
import { Dialog } from "./controls.js";

export function Share({ app, code }: { app: PageApp; code: string }) {
  const { say } = app;
  const words = cataloguesOf(say).pages.share;
  const [status, setStatus] = useState("");
  return (
    <Dialog say={say} title={say.play.actions.code} onClose={() => app.closeDialog()}>
      <Copyable label={words.link} text={app.linkTo({ name: "play", code })} say={say} onCopied={setStatus} />
      {!app.hasPublicSite && <p class="aside">{words.localLink}</p>}
      <Copyable label={say.play.code} text={code} say={say} onCopied={setStatus} />
      <p class="aside status" role="status">
        {status}
      </p>
    </Dialog>
  );
}

interface CopyableProps {
  readonly say: PageMessages;
  readonly label: string;
  readonly text: string;
  /** Given what to tell the player. */
  onCopied(status: string): void;
}

export function Copyable({ say, label, text, onCopied }: CopyableProps) {
  const words = cataloguesOf(say).pages.share;
  const fields = useRef<HTMLDivElement>(null);
  const copy = async () => {
    const field = fields.current?.querySelector<HTMLInputElement>("input, textarea");
    onCopied(field && (await copyField(field)) ? words.copied : words.copyYourself);
  };
  return (
    <div class="fields" ref={fields}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: it holds one of two */}
      <label>
        {label}
        {text.includes("\n") ? (
          <textarea readOnly rows={3} wrap="off" value={text} />
        ) : (
          <input readOnly value={text} />
        )}
      </label>
      <button type="button" class="button" aria-label={`${words.copy}: ${label}`} onClick={copy}>
        {words.copy}
      </button>
    </div>
  );
}
