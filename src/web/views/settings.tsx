import { useState } from "preact/hooks";
import { LANGUAGE_NAMES, LANGUAGES } from "../../base/language.js";
import type { App } from "../app.js";
import { actionName, type KeyAction, keyLabel, keyName, rebind, USUAL_KEYS } from "../keys.js";
import { HOLD_MS, THEMES } from "../settings.js";
import { Button, Segments } from "./controls.js";
import { useListener } from "./hooks.js";
import { Icon } from "./icons.js";
import { KeyList } from "./key-list.js";

export function SettingsPage({ app }: { app: App }) {
  const { say, settings } = app;
  const words = say.web.settings;
  const { labels } = say.play;
  const holdTime = words.milliseconds(settings.holdMs);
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
            chosen={settings.theme}
            nameOf={(theme) => words.themes[theme]}
            onChoose={(theme) => app.change({ theme })}
          />
        </div>
        <label>
          {words.chordsOnNumber}
          <input
            type="checkbox"
            class="switch"
            checked={settings.chordsOnNumber}
            onChange={({ currentTarget }) => app.change({ chordsOnNumber: currentTarget.checked })}
          />
        </label>
        <label>
          {words.holdTime}
          <span class="slider">
            <b aria-hidden="true">{holdTime}</b>
            <input
              type="range"
              min={HOLD_MS.least}
              max={HOLD_MS.most}
              step={25}
              value={settings.holdMs}
              aria-valuetext={holdTime}
              onInput={({ currentTarget }) => app.change({ holdMs: currentTarget.valueAsNumber })}
            />
          </span>
        </label>
      </div>
      <KeySettings app={app} />
    </>
  );
}

function KeySettings({ app }: { app: App }) {
  const { say, settings } = app;
  const words = say.web.settings;
  const [awaited, setAwaited] = useState<KeyAction>();
  useListener("keydown", (event) => {
    const key = keyName(event);
    if (event.key === "Escape" || event.key === "Tab") setAwaited(undefined);
    if (!awaited || !key || event.repeat) return;
    event.preventDefault();
    setAwaited(undefined);
    app.change({ keys: rebind(settings.keys, key, awaited) });
  });

  return (
    <section class="card">
      <div class="heading">
        <h2>{say.play.labels.keys}</h2>
        <Button icon="undo" label={words.resetKeys} onClick={() => app.change({ keys: USUAL_KEYS })} />
      </div>
      <KeyList say={say}>
        {(action) => (
          <>
            {settings.keys[action].map((key) => (
              <button
                key={key}
                type="button"
                class="key"
                aria-label={words.removeKey(keyLabel(say, key), actionName(say, action))}
                onClick={() => app.change({ keys: rebind(settings.keys, key) })}
              >
                {keyLabel(say, key)}
                <Icon name="close" />
              </button>
            ))}
            <button
              key="add"
              type="button"
              class="key add"
              aria-label={awaited === action ? undefined : words.addKey(actionName(say, action))}
              aria-pressed={awaited === action}
              onClick={() => setAwaited(awaited === action ? undefined : action)}
            >
              {awaited === action ? words.pressKey : <Icon name="plus" />}
            </button>
          </>
        )}
      </KeyList>
    </section>
  );
}
