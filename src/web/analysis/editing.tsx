// The controls that change the position.
import { useLayoutEffect, useRef } from "preact/hooks";
import { usualTotal } from "../../app/analysis/editor.js";
import { type AnalysisModel, TOOLS, type Tool } from "../../app/analysis/model.js";
import { SIDES } from "../../board/position.js";
import type { PageApp } from "../app.js";
import { isTouchScreen } from "../device.js";
import { IconButton } from "../views/controls.js";

export function Palette({ app, model }: { app: PageApp; model: AnalysisModel }) {
  const { say, editor } = model;
  const { faces } = app.say.web.board;
  const choose = (tool: Tool) => {
    model.tool = tool;
    app.onChange();
  };
  const nameOf = (tool: Tool) => {
    if (tool === "ask") return say.ask;
    if (tool === 0) return faces.empty;
    return typeof tool === "number" ? `${tool}` : faces[tool];
  };
  return (
    <>
      <div class="palette">
        <div role="radiogroup" aria-label={say.tools}>
          {TOOLS.map((tool) => {
            const name = nameOf(tool);
            return (
              <label key={tool} title={name}>
                <input
                  type="radio"
                  name="tool"
                  aria-label={name}
                  checked={tool === model.tool}
                  onChange={() => choose(tool)}
                />
                <span class="cell" data-face={tool} aria-hidden="true">
                  {tool === "ask" ? "?" : typeof tool === "number" && tool > 0 && tool}
                </span>
              </label>
            );
          })}
        </div>
        <div>
          <IconButton
            icon="undo"
            label={app.say.play.actions.undo}
            disabled={!editor.canUndo}
            onClick={() => model.act("undo")}
          />
          <IconButton
            icon="redo"
            label={say.redo}
            disabled={!editor.canRedo}
            onClick={() => model.edit(() => editor.redo())}
          />
        </div>
      </div>
      <p class="aside tool-help">
        {model.tool === "ask" ? say.askHelp : say.paintHelp}{" "}
        {model.tool !== "ask" && !isTouchScreen() && say.keysHelp}
      </p>
    </>
  );
}

/** Shown once the answer depends on the total, or the total is known. */
export function TotalFields({ model }: { model: AnalysisModel }) {
  const { say, editor, needsTotal } = model;
  const { position, cutOff } = editor.marked;
  const usual = usualTotal(position);
  const fold = useRef<HTMLDetailsElement>(null);
  // Odds wait for the total, and on a phone the question may be below the screen.
  useLayoutEffect(() => {
    if (model.showsOdds && needsTotal) fold.current?.scrollIntoView({ block: "nearest" });
  }, [model.showsOdds]);
  if (cutOff?.length) return null;
  return (
    <details class="total" ref={fold} open={model.showsTotal}>
      <summary>{needsTotal ? say.askForTotal : say.total}</summary>
      <div class="fields">
        <NumberField
          label={say.minesInAll}
          value={position.mines}
          least={0}
          onChange={(total) => model.setTotal(total)}
        />
        <NumberField
          label={say.minesLeft}
          value={editor.minesLeft}
          onChange={(left) => model.setMinesLeft(left)}
        />
      </div>
      {usual !== undefined && position.mines !== usual && (
        <button type="button" class="link" onClick={() => model.setTotal(usual)}>
          {say.useUsual(usual)}
        </button>
      )}
    </details>
  );
}

/** The board's size and cut sides. They are folded away while they are of no concern. */
export function BoardFields({ model }: { model: AnalysisModel }) {
  const { say, editor } = model;
  const { position, cutOff = [] } = editor.marked;
  return (
    <details class="card board-fields" open={model.showsShape}>
      <summary>{say.shape}</summary>
      <div class="fields">
        {(["width", "height"] as const).map((side) => (
          <NumberField
            key={side}
            label={say[side]}
            value={position[side]}
            least={1}
            onChange={(length) => model.resize({ [side]: length ?? position[side] })}
          />
        ))}
      </div>
      <fieldset>
        <legend class="aside">{say.goesOn}</legend>
        {SIDES.map((side) => (
          <button
            key={side}
            type="button"
            class="button"
            aria-pressed={cutOff.includes(side)}
            onClick={() => model.edit(() => editor.toggleSide(side))}
          >
            {say.sides[side]}
          </button>
        ))}
      </fieldset>
    </details>
  );
}

interface NumberFieldProps {
  readonly label: string;
  readonly value: number | undefined;
  readonly least?: number;
  onChange(value: number | undefined): void;
}

/** It reports when the number is finished, as the 1 of a 16 would cut the board to one row. */
function NumberField({ label, value, least, onChange }: NumberFieldProps) {
  const field = useRef<HTMLInputElement>(null);
  const draft = useRef<string | undefined>(undefined);
  const finish = () => {
    const number = field.current?.valueAsNumber;
    draft.current = undefined;
    onChange(Number.isFinite(number) ? number : undefined);
  };
  return (
    <label>
      {label}
      <input
        type="number"
        inputMode="numeric"
        min={least}
        ref={field}
        value={draft.current ?? value ?? ""}
        onInput={({ currentTarget }) => {
          draft.current = currentTarget.value;
        }}
        // Later, once Tab has moved the focus on: a resized board takes a focus that is nowhere.
        onChange={() => setTimeout(finish)}
      />
    </label>
  );
}
