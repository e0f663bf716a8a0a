import type { App } from "../app.js";
import { isTouchScreen } from "../device.js";
import { actionName, type KeyAction, keyLabel } from "../keys.js";
import { Button } from "./controls.js";
import type { IconName } from "./icons.js";

interface Props {
  readonly app: App;
  readonly isFlagMode: boolean;
  onCommand(action: KeyAction): void;
  onFlagMode(): void;
}

/** The buttons that matter now, each with its key. */
export function Toolbar({ app: { say, settings, table }, isFlagMode, onCommand, onFlagMode }: Props) {
  const { phase, outcome, showsOdds } = table.session;
  const command = (action: KeyAction, icon: IconName) => ({
    icon,
    label: actionName(say, action),
    shortcut: keyLabel(say, settings.keys[action][0] ?? ""),
    onClick: () => onCommand(action),
  });
  const isIdle = phase !== "playing";
  // A thumb slips, so a game in progress is given up only by way of the chooser, which warns of it.
  const asksFirst = isTouchScreen() && (phase === "playing" || phase === "paused");
  return (
    <div class="toolbar">
      <Button
        {...command("newGame", "again")}
        isPrimary={outcome !== undefined}
        onClick={() => onCommand(asksFirst ? "choose" : "newGame")}
      />
      {outcome ? (
        <>
          <Button key="review" {...command("review", "lens")} />
          {phase === "lost" && <Button key="back" {...command("undo", "undo")} />}
          <Button key="share" {...command("share", "share")} disabled={!outcome.conclusion?.code} />
        </>
      ) : (
        <>
          <Button key="hint" {...command("hint", "bulb")} disabled={isIdle} />
          <Button key="odds" {...command("odds", "percent")} disabled={isIdle} isOn={showsOdds} />
          <Button key="undo" {...command("undo", "undo")} disabled={isIdle} />
          <Button
            key="pause"
            {...command("pause", "pause")}
            disabled={isIdle && phase !== "paused"}
            isOn={phase === "paused"}
          />
          <Button key="flag" icon="flag" label={say.web.flagMode} isOn={isFlagMode} onClick={onFlagMode} />
        </>
      )}
    </div>
  );
}
