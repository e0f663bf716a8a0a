import { useState } from "preact/hooks";
import { type KeyAction, keysFor, rebind } from "../../app/actions.js";
import { HOLD_MS, LOOKS, SWITCH_NAMES, type Switch } from "../../app/preferences.js";
import { cataloguesOf } from "../../i18n/catalogues.js";
import { LANGUAGE_NAMES, LANGUAGES } from "../../i18n/languages.js";
import type { PageApp } from "../app.js";
import { canVibrate } from "../feel/vibration.js";
import { keyLabel, keyName } from "../keys.js";
import { Button, Fold, Segments } from "./controls.js";
import { useListener } from "./hooks.js";
import { Icon } from "./icons.js";
import { KeyList } from "./key-list.js";

const THEMES = ["auto", "light", "dark"] as const;

/** The switches that change what a press does. All the others change what is shown. */
const MOVE_SWITCHES: readonly Switch[] = ["chordsOnNumber", "questionMarks"];

/** Sound is not among these, since its button is at the top of every page. */
export function SettingsPage({ app }: { app: PageApp }) {
  const { say, preferences } = app;
  const words = cataloguesOf(say).pages.settings;
  const { labels } = say.play;
  const switchRow = (name: Switch) => (
    <SwitchRow key={name} app={app} name={name} label={say.play.switches[name]} />
  );
  return (
    <>
      <div class="card options">
        <div>
          {labels.language}
          <Segments
            label={labels.language}
            options={LANGUAGES}
            chosen={app.language}
            nameOf={(language) => LANGUAGE_NAMES[language]}
            onChoose={(language) => app.attempt(() => app.setLanguage(language))}
          />
        </div>
        <div>
          {labels.theme}
          <Segments
            label={labels.theme}
            options={THEMES}
            chosen={THEMES.find((theme) => theme === preferences.theme) ?? "auto"}
            nameOf={(theme) => say.play.themes[theme]}
            onChoose={(theme) => app.change({ theme })}
          />
        </div>
        <div>
          {words.look}
          <Segments
            label={words.look}
            options={LOOKS}
            chosen={preferences.look}
            nameOf={(look) => words.looks[look]}
            onChoose={(look) => app.change({ look })}
          />
        </div>
      </div>
      <section class="card options">
        <h2>{words.display}</h2>
        {SWITCH_NAMES.filter((name) => !MOVE_SWITCHES.includes(name)).map(switchRow)}
      </section>
      <section class="card options">
        <h2>{words.moves}</h2>
        {MOVE_SWITCHES.map(switchRow)}
        {canVibrate() && <SwitchRow app={app} name="vibration" label={words.vibration} />}
        <HoldTime app={app} />
      </section>
      <KeySettings app={app} />
    </>
  );
}

function SwitchRow({ app, name, label }: { app: PageApp; name: Switch | "vibration"; label: string }) {
  return (
    <label>
      {label}
      <input
        type="checkbox"
        class="switch"
        checked={app.preferences[name]}
        onChange={({ currentTarget }) => app.change({ [name]: currentTarget.checked })}
      />
    </label>
  );
}

function HoldTime({ app }: { app: PageApp }) {
  const { say, preferences } = app;
  const words = cataloguesOf(say).pages.settings;
  const holdTime = words.milliseconds(preferences.holdMs);
  return (
    <label>
      {words.holdTime}
      <span class="slider">
        <b aria-hidden="true">{holdTime}</b>
        <input
          type="range"
          min={HOLD_MS.least}
          max={HOLD_MS.most}
          step={25}
          value={preferences.holdMs}
          aria-valuetext={holdTime}
          onInput={({ currentTarget }) => app.change({ holdMs: currentTarget.valueAsNumber })}
        />
      </span>
    </label>
  );
}

function KeySettings({ app }: { app: PageApp }) {
  const { say, preferences } = app;
  const words = cataloguesOf(say).pages.settings;
  const [awaited, setAwaited] = useState<KeyAction>();
  const give = (key: string, action?: KeyAction) => {
    const { wishes, takenFrom } = rebind(preferences.keys, app.keys, key, action);
    app.tell();
    app.change({ keys: wishes });
    if (!takenFrom) return;
    const keysLeft = keysFor(app.keys, takenFrom).map((left) => keyLabel(say, left));
    app.tell(words.keyTaken(keyLabel(say, key), say.play.actions[takenFrom], keysLeft.join(", ")));
  };
  useListener("keydown", (event) => {
    const key = keyName(event);
    if (event.key === "Escape" || event.key === "Tab") setAwaited(undefined);
    if (!awaited || !key || key === "escape" || event.repeat) return;
    event.preventDefault();
    setAwaited(undefined);
    give(key, awaited);
  });

  return (
    <section class="card">
      <Fold title={say.play.labels.keys}>
        <KeyList say={say}>
          {(action) => (
            <>
              {keysFor(app.keys, action).map((key) => (
                <button
                  key={key}
                  type="button"
                  class="key"
                  aria-label={words.removeKey(keyLabel(say, key), say.play.actions[action])}
                  onClick={() => give(key)}
                >
                  {keyLabel(say, key)}
                  <Icon name="close" />
                </button>
              ))}
              <button
                key="add"
                type="button"
                class="key add"
                aria-label={awaited === action ? undefined : words.addKey(say.play.actions[action])}
                aria-pressed={awaited === action}
                onClick={() => setAwaited(awaited === action ? undefined : action)}
              >
                {awaited === action ? words.pressKey : <Icon name="plus" />}
              </button>
            </>
          )}
        </KeyList>
        <div class="actions">
          <Button icon="undo" label={words.resetKeys} onClick={() => app.change({ keys: {} })} />
        </div>
      </Fold>
    </section>
  );
}
