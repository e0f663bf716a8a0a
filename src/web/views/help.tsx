import type { App } from "../app.js";
import { actionName, KEY_ACTIONS, keyLabel } from "../keys.js";
import { makeRoute } from "../route.js";

export function HelpPage({ app: { say, settings } }: { app: App }) {
  const { help } = say.web;
  return (
    <>
      <div class="cards">
        {[help.rules, help.mouse, help.touch, help.keyboard].map(({ title, lines }) => (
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
          <h2>{say.web.settings.keys}</h2>
          <a class="link" href={makeRoute({ page: "settings" })}>
            {help.changeKeys}
          </a>
        </div>
        <dl class="keys">
          {KEY_ACTIONS.map((action) => (
            <div key={action}>
              <dt>{actionName(say, action)}</dt>
              <dd>
                {settings.keys[action].map((key) => (
                  <kbd class="key" key={key}>
                    {keyLabel(say, key)}
                  </kbd>
                ))}
              </dd>
            </div>
          ))}
        </dl>
      </section>
    </>
  );
}
