import { keysFor } from "../../app/actions.js";
import { addressOf } from "../../app/screens.js";
import { cataloguesOf } from "../../i18n/catalogues.js";
import type { PageApp } from "../app.js";
import { isTouchScreen } from "../device.js";
import { keyLabel } from "../keys.js";
import { KeyList } from "./key-list.js";

export function HelpPage({ app: { say, keys } }: { app: PageApp }) {
  const { help } = cataloguesOf(say).pages;
  const { labels } = say.play;
  const mouse = { ...help.mouse, title: labels.mouse };
  const pointers = isTouchScreen() ? [help.touch, mouse] : [mouse, help.touch];
  return (
    <>
      <div class="cards">
        {[
          { title: help.rules.title, lines: [say.play.rules, ...help.rules.lines] },
          help.improve,
          ...pointers,
          help.keyboard,
        ].map(({ title, lines }) => (
          <section class="card prose" key={title}>
            <h2>{title}</h2>
            {lines.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </section>
        ))}
      </div>
      <section class="card">
        <div class="heading">
          <h2>{labels.keys}</h2>
          <a class="link" href={addressOf({ name: "settings" })}>
            {help.changeKeys}
          </a>
        </div>
        <KeyList say={say}>
          {(action) =>
            keysFor(keys, action).map((key) => (
              <kbd class="key" key={key}>
                {keyLabel(say, key)}
              </kbd>
            ))
          }
        </KeyList>
      </section>
    </>
  );
}
