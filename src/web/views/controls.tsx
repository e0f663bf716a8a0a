import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type KeyAction, keysFor } from "../../app/actions.js";
import type { Options } from "../../app/board/display.js";
import { type Command, type CommandName, shortcutOf } from "../../app/commands.js";
import type { Figure } from "../../wording/session.js";
import type { PageApp } from "../app.js";
import { keyLabel } from "../keys.js";
import type { PageMessages } from "../messages.js";
import { Icon, type IconName } from "./icons.js";

interface ButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly disabled?: boolean;
  readonly isPrimary?: boolean;
  /** Makes it a switch. */
  readonly isOn?: boolean;
  /** The key that does the same. */
  readonly shortcut?: string;
  onClick(): void;
}

export function Button({ icon, label, disabled, isPrimary, isOn, shortcut, onClick }: ButtonProps) {
  const look = isPrimary ? "button primary" : "button";
  return (
    <button type="button" class={look} disabled={disabled} aria-pressed={isOn} onClick={onClick}>
      <Icon name={icon} />
      {label}
      {shortcut && <span class="shortcut" data-key={shortcut} aria-hidden="true" />}
    </button>
  );
}

const COMMAND_ICONS: Partial<Record<CommandName, IconName>> = {
  new: "again",
  hint: "bulb",
  odds: "percent",
  undo: "undo",
  pause: "pause",
  review: "lens",
  retry: "again",
  par: "play",
  code: "share",
  challenge: "share",
  practise: "cap",
  "must-guess": "help",
  "show-answer": "bulb",
  "try-again": "undo",
  "close-stumble": "left",
  analyse: "scan",
  "copy-position": "share",
};

/** A model's command, with its key. */
export function CommandButton({
  app,
  command,
  icon,
  act,
}: {
  app: PageApp;
  command: Command;
  icon?: IconName;
  act(action: CommandName): void;
}) {
  const { action, isEnabled, ...look } = command;
  const [key] = keysFor(app.keys, shortcutOf(action));
  return (
    <Button
      {...look}
      icon={icon ?? COMMAND_ICONS[action] ?? "right"}
      disabled={!isEnabled}
      shortcut={key && keyLabel(app.say, key)}
      onClick={() => act(action)}
    />
  );
}

/** Ways to take the position on the board elsewhere. Few players want them, so they wait behind "More". */
export function PositionLinks({ app, act }: { app: PageApp; act(action: KeyAction): void }) {
  const { play } = app.say;
  const [isOpen, setOpen] = useState(false);
  const links = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    // The button that had the focus is gone.
    if (isOpen) links.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [isOpen]);
  return (
    <p class="aside position-links" aria-live="off" ref={links}>
      {isOpen ? (
        (["analyse", "copy-position"] as const).map((action) => (
          <button key={action} type="button" class="link" onClick={() => act(action)}>
            {play.actions[action]}
          </button>
        ))
      ) : (
        <button
          key="more"
          type="button"
          class="link quiet"
          aria-expanded="false"
          onClick={() => setOpen(true)}
        >
          {play.more}
          <Icon name="down" />
        </button>
      )}
    </p>
  );
}

interface FoldProps {
  readonly title: string;
  /** What is chosen inside, shown beside the title. */
  readonly note?: string;
  readonly startsOpen?: boolean;
  readonly children: ComponentChildren;
}

/** Keeps what few players need one step away. */
export function Fold({ title, note, startsOpen = false, children }: FoldProps) {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details class="fold" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <b>{title}</b> <span class="aside">{note}</span>
        <Icon name="down" />
      </summary>
      <div>{children}</div>
    </details>
  );
}

/** A model's options one under another, each with its meaning. */
export function OptionList({ options: { label, options, chosen } }: { options: Options }) {
  const name = useId();
  return (
    <fieldset class="option-list">
      <legend>{label}</legend>
      {options.map((option, at) => (
        <label key={option.label}>
          <input type="radio" name={name} checked={at === chosen} onChange={() => option.choose()} />
          <b>{option.label}</b>
          <span class="aside">{option.meaning}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function IconButton({ icon, label, disabled, isPrimary, isOn, onClick }: ButtonProps) {
  const look = isPrimary ? "button round primary" : "button round";
  const names = { title: label, "aria-label": label };
  return (
    <button type="button" class={look} {...names} disabled={disabled} aria-pressed={isOn} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

interface FileButtonProps {
  readonly label: string;
  readonly isPrimary?: boolean;
  onFiles(files: File[]): void;
}

export function FileButton({ onFiles, ...look }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    onFiles([...(currentTarget.files ?? [])]);
    // So that the same file can be chosen again.
    currentTarget.value = "";
  };
  return (
    <>
      <Button icon="upload" {...look} onClick={() => input.current?.click()} />
      <input type="file" multiple hidden ref={input} onChange={onChange} />
    </>
  );
}

interface SegmentsProps<T> {
  readonly label: string;
  readonly options: readonly T[];
  readonly chosen: T;
  nameOf(option: T): string;
  onChoose(option: NoInfer<T>): void;
}

/** Radio buttons, drawn as one bar. */
export function Segments<T extends string | number>({
  label,
  options,
  chosen,
  nameOf,
  onChoose,
}: SegmentsProps<T>) {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === chosen} onChange={() => onChoose(option)} />
          <span>{nameOf(option)}</span>
        </label>
      ))}
    </div>
  );
}

/** A model's options as one bar. */
export function OptionBar({ options: { label, options, chosen } }: { options: Options }) {
  return (
    <Segments
      label={label}
      options={options.map((_, at) => at)}
      chosen={chosen}
      nameOf={(at) => options[at].label}
      onChoose={(at) => options[at].choose()}
    />
  );
}

export function Figures({ figures, look = "figures" }: { figures: readonly Figure[]; look?: string }) {
  return (
    <dl class={look}>
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface DialogProps {
  readonly say: PageMessages;
  readonly title: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** Open for as long as it is drawn. */
export function Dialog({ say, title, children, onClose }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  // Only the backdrop has the dialog itself as its target. It closes on the click, as after the press the
  // click would go to whatever lies beneath.
  const isPressOutside = useRef(false);
  const onPointerDown = ({ target }: Event) => {
    isPressOutside.current = target === dialog.current;
  };
  const onClick = ({ target }: Event) => isPressOutside.current && target === dialog.current && close();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Esc closes a dialog already
    <dialog ref={dialog} aria-label={title} onClose={onClose} onPointerDown={onPointerDown} onClick={onClick}>
      <div class="dialog-body">
        <div class="heading">
          <h2>{title}</h2>
          <IconButton icon="close" label={say.web.close} onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
