import { useRef, useState } from "preact/hooks";
import type { PageApp } from "../app.js";
import { linkTo } from "../route.js";
import { Dialog } from "./controls.js";

export function Share({ app, code }: { app: PageApp; code: string }) {
  const { say, isServed } = app;
  const words = say.web.share;
  const [status, setStatus] = useState("");
  const copy = async (field: HTMLInputElement) => {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      setStatus(words.copied);
    } catch {
      setStatus(words.copyYourself);
    }
  };
  return (
    <Dialog say={say} title={say.play.actions.code} onClose={() => app.closeDialog()}>
      <Copyable
        label={words.link}
        text={linkTo({ page: "play", argument: code })}
        button={words.copy}
        onCopy={copy}
      />
      {isServed && <p class="aside">{words.localLink}</p>}
      <Copyable label={say.play.code} text={code} button={words.copy} onCopy={copy} />
      <p class="aside status" role="status">
        {status}
      </p>
    </Dialog>
  );
}

interface CopyableProps {
  readonly label: string;
  readonly text: string;
  readonly button: string;
  onCopy(field: HTMLInputElement): void;
}

function Copyable({ label, text, button, onCopy }: CopyableProps) {
  const field = useRef<HTMLInputElement>(null);
  return (
    <div class="fields">
      <label>
        {label}
        <input readOnly value={text} ref={field} />
      </label>
      <button
        type="button"
        class="button"
        aria-label={`${button}: ${label}`}
        onClick={() => field.current && onCopy(field.current)}
      >
        {button}
      </button>
    </div>
  );
}
