import { useId, useLayoutEffect, useState } from "preact/hooks";
import { MAX_NAME_CHARACTERS } from "../../formats/link-text.js";
import { nameForLink } from "../../history/friends/linked-games.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { PageApp } from "../app.js";
import "../styles/share.css";

interface Props {
  readonly app: PageApp;
  /** Of the button. */
  readonly label: string;
  readonly takesFocus?: boolean;
  onName(name: string): void;
}

/** Asks for the name that goes into the player's links. */
export function NameForm({ app, label, takesFocus, onName }: Props) {
  const words = CATALOGUES[app.language].friends;
  const id = useId();
  const [name, setName] = useState(app.preferences.name);
  // The dialog opens after this, and gives the focus to its first button.
  useLayoutEffect(() => {
    if (takesFocus) queueMicrotask(() => document.getElementById(id)?.focus());
  }, []);
  const submit = (event: Event) => {
    event.preventDefault();
    onName(name);
  };
  return (
    <form onSubmit={submit}>
      <div class="fields">
        <label>
          {words.askName}
          <input
            id={id}
            value={name}
            maxLength={MAX_NAME_CHARACTERS}
            autocomplete="nickname"
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
        <button type="submit" class="button primary">
          {label}
        </button>
      </div>
      <p class="aside name-note">{words.nameIsKept}</p>
    </form>
  );
}

/** For a link that is ready without a name. A table of such links could not tell its players apart. */
export function MissingName({ app }: { app: PageApp }) {
  if (app.preferences.name !== "") return null;
  const { signLink } = CATALOGUES[app.language].friends;
  return <NameForm app={app} label={signLink} onName={(typed) => app.change({ name: nameForLink(typed) })} />;
}
