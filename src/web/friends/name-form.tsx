import { useId, useLayoutEffect, useState } from "preact/hooks";
import { MAX_NAME_CHARACTERS } from "../../formats/link-text.js";
import { nameForLink } from "../../history/friends/linked-games.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { PageApp } from "../app.js";
import "../styles/share.css";

/** Asks for the name that goes into the player's links, before a link is made. */
export function NameForm({ app, onName }: { app: PageApp; onName(name: string): void }) {
  const words = CATALOGUES[app.language].friends;
  const id = useId();
  const [name, setName] = useState(app.preferences.name);
  // The dialog opens after this, and gives the focus to its first button.
  useLayoutEffect(() => queueMicrotask(() => document.getElementById(id)?.focus()), []);
  const submit = (event: Event) => {
    event.preventDefault();
    onName(name);
  };
  return (
    <form onSubmit={submit}>
      <div class="fields">
        <NameField id={id} label={words.askName} name={name} onName={setName} />
        <button type="submit" class="button primary">
          {words.makeLink}
        </button>
      </div>
      <p class="aside name-note">{words.nameIsKept}</p>
    </form>
  );
}

/**
 * For a link that is ready without a name, since a table of such links could not tell its players apart. What is
 * typed counts at once: the next press is on "Share".
 */
export function MissingName({ app }: { app: PageApp }) {
  const words = CATALOGUES[app.language].friends;
  const [wasMissing] = useState(app.preferences.name === "");
  const [name, setName] = useState("");
  if (!wasMissing) return null;
  const keep = (typed: string) => {
    setName(typed);
    app.change({ name: nameForLink(typed) });
  };
  return (
    <div>
      <div class="fields">
        <NameField label={words.askName} name={name} onName={keep} />
      </div>
      <p class="aside name-note">{words.nameIsKept}</p>
    </div>
  );
}

interface FieldProps {
  readonly id?: string;
  readonly label: string;
  readonly name: string;
  onName(typed: string): void;
}

function NameField({ id, label, name, onName }: FieldProps) {
  return (
    <label>
      {label}
      <input
        id={id}
        value={name}
        maxLength={MAX_NAME_CHARACTERS}
        autocomplete="nickname"
        onInput={({ currentTarget }) => onName(currentTarget.value)}
      />
    </label>
  );
}
