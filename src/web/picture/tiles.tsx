import { useId, useLayoutEffect, useRef } from "preact/hooks";
import {
  gridBox,
  type PictureCheck,
  TILE_SYMBOLS,
  type TileSymbol,
} from "../../app/analysis/picture-check.js";
import { inRows, toCell } from "../../board/size.js";
import type { PictureWords } from "../../i18n/en/picture.js";
import type { PictureReading } from "../../picture/reading.js";
import { Button, IconButton } from "../views/controls.js";
import { ARROWS, Backdrop, placedOver } from "./backdrop.js";

interface Props {
  readonly check: PictureCheck;
  readonly reading: PictureReading;
  readonly words: PictureWords;
}

const TYPED: Readonly<Record<string, TileSymbol | undefined>> = { c: "#", f: "F", 0: "_" };
/** How much of the picture shows around the grid, in cells, so that a missed row is seen. */
const SURROUND = 0.8;

function actionFor(
  check: PictureCheck,
  { key, ctrlKey, metaKey, altKey }: KeyboardEvent,
): (() => void) | undefined {
  if (ctrlKey || metaKey || altKey) return key === "z" ? () => check.undo() : undefined;
  const arrow = ARROWS[key];
  if (arrow) return () => check.moveCursor(...arrow);
  const symbol = TYPED[key.toLowerCase()] ?? TILE_SYMBOLS.find((each) => each === key);
  if (symbol) return () => check.correct(symbol);
  return { n: () => check.selectNextUnsure(), a: () => check.correctLikeTiles(), u: () => check.undo() }[
    key.toLowerCase()
  ];
}

/** Takes the keys that correct a reading. */
export function onCorrectingKey(check: PictureCheck, event: KeyboardEvent): void {
  const action = actionFor(check, event);
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}

/** The board's part of the picture, with each tile's reading in its corner. */
export function ReadTiles({ check, reading, words, bitmap }: Props & { bitmap: ImageBitmap }) {
  const id = useId();
  const table = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => table.current?.focus({ preventScroll: true }), []);
  // A button that has done its work is disabled or gone, and would take the keys with it.
  useLayoutEffect(() => {
    if (document.activeElement?.matches("body, :disabled")) table.current?.focus({ preventScroll: true });
  }, [reading]);
  useLayoutEffect(
    () => document.getElementById(id + check.cursor)?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    [check.cursor],
  );
  const box = gridBox(reading.grid);
  const margin = SURROUND * reading.grid.cellWidth;
  const view = {
    left: box.left - margin,
    top: box.top - margin,
    width: box.width + 2 * margin,
    height: box.height + 2 * margin,
  };
  const unsure = new Set(reading.unsure);
  const alike = new Set(check.likeTiles);
  const impossible = new Set(check.conflict?.cells);
  const lookOf = (cell: number) => {
    if (impossible.has(cell)) return "impossible";
    if (unsure.has(cell)) return "unsure";
    return alike.has(cell) ? "alike" : undefined;
  };
  const rows = inRows(reading, (cell) => {
    const symbol = check.symbolAt(cell);
    return (
      // biome-ignore lint/a11y: the grid takes the focus and the keys for its cells
      <div
        role="gridcell"
        id={id + cell}
        aria-selected={cell === check.cursor}
        aria-label={words.tile(
          toCell(reading, cell),
          words.symbol(symbol),
          unsure.has(cell) || impossible.has(cell),
        )}
        class={lookOf(cell)}
        data-symbol={symbol}
        onClick={() => check.select(cell)}
      />
    );
  });
  return (
    <div class="picture-frame">
      <div
        class="picture-view"
        style={{ "--aspect": view.width / view.height, "--cells": reading.width + 2 * SURROUND }}
      >
        <Backdrop bitmap={bitmap} view={view} />
        {/* biome-ignore lint/a11y/useSemanticElements: a table cannot be stretched over a picture */}
        <div
          ref={table}
          role="grid"
          tabIndex={0}
          class="picture-tiles"
          style={placedOver(box, view)}
          data-may-go-on={check.reading?.mayGoOn.join(" ")}
          aria-label={words.gridLabel}
          aria-activedescendant={id + check.cursor}
        >
          {rows.map((cells, row) => (
            // biome-ignore lint/a11y: as for the cells
            <div role="row" key={row}>
              {cells}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}

/** What the chosen tile can be corrected to, and the offer to correct its group. */
export function Corrections({ check, reading, words }: Props) {
  const shown = check.symbolAt(check.cursor);
  const alike = check.likeTiles.length;
  return (
    <>
      <fieldset class="picture-symbols">
        <legend>{words.tileIs(toCell(reading, check.cursor))}</legend>
        {TILE_SYMBOLS.map((symbol) => (
          <button
            key={symbol}
            type="button"
            class="button"
            aria-pressed={symbol === shown}
            onClick={() => check.correct(symbol)}
          >
            {words.symbol(symbol)}
          </button>
        ))}
      </fieldset>
      <div class="actions picture-tools">
        <Button
          icon="board"
          shortcut="A"
          label={words.likeTiles(alike)}
          isPrimary={alike > 0 && !check.conflict?.cells.includes(check.cursor)}
          disabled={alike === 0}
          onClick={() => check.correctLikeTiles()}
        />
        {reading.unsure.length > 0 && (
          <IconButton icon="help" label={words.nextUnsure} onClick={() => check.selectNextUnsure()} />
        )}
        <IconButton icon="undo" label={words.undo} disabled={!check.canUndo} onClick={() => check.undo()} />
      </div>
      <p class="aside picture-keys">{words.keys}</p>
    </>
  );
}
