import type { ComponentChildren } from "preact";
import type { KeyAction } from "../../app/actions.js";
import { PAGE_ACTIONS } from "../keys.js";
import type { PageMessages } from "../messages.js";

interface Props {
  readonly say: PageMessages;
  children(action: KeyAction): ComponentChildren;
}

/** Every action by name, beside its keys. */
export function KeyList({ say, children: keysOf }: Props) {
  return (
    <dl class="keys">
      {PAGE_ACTIONS.map((action) => (
        <div key={action}>
          <dt>{say.play.actions[action]}</dt>
          <dd>{keysOf(action)}</dd>
        </div>
      ))}
    </dl>
  );
}
