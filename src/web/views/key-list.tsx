import type { ComponentChildren } from "preact";
import { actionName, KEY_ACTIONS, type KeyAction } from "../keys.js";
import type { Wording } from "../wording.js";

interface Props {
  readonly say: Wording;
  children(action: KeyAction): ComponentChildren;
}

/** Every action by name, beside its keys. */
export function KeyList({ say, children: keysOf }: Props) {
  return (
    <dl class="keys">
      {KEY_ACTIONS.map((action) => (
        <div key={action}>
          <dt>{actionName(say, action)}</dt>
          <dd>{keysOf(action)}</dd>
        </div>
      ))}
    </dl>
  );
}
