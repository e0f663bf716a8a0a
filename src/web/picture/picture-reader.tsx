import { useLayoutEffect, useMemo } from "preact/hooks";
import { type CheckProgress, PictureCheck } from "../../app/analysis/picture-check.js";
import { messageOf } from "../../base/error.js";
import { capital } from "../../i18n/capital.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { PictureWords } from "../../i18n/en/picture.js";
import type { Language } from "../../i18n/languages.js";
import type { PictureReading } from "../../picture/reading.js";
import "../styles/picture.css";
import { Button, IconButton, Segments } from "../views/controls.js";
import { useRedraw } from "../views/hooks.js";
import { CellCounts, PlacedGrid } from "./placing.js";
import { WorkerPicture } from "./source.js";
import { Corrections, onCorrectingKey, ReadTiles } from "./tiles.js";

interface Props {
  readonly file: Blob;
  readonly language: Language;
  /** The work on the picture before, which goes on if this is the same one. */
  readonly before: CheckProgress | undefined;
  onProgress(progress: CheckProgress | undefined): void;
  /** The board is taken to go on at each side that is still in `mayGoOn`. */
  onDone(reading: PictureReading): void;
  onCancel(): void;
}

/** Reads a picture, and lets the player check and mend the reading before it is used. */
export function PictureReader({ file, language, before, onProgress, onDone, onCancel }: Props) {
  const source = useMemo(() => new WorkerPicture(file), [file]);
  const check = useMemo(() => new PictureCheck(source), [source]);
  check.onChange = useRedraw();
  useLayoutEffect(() => {
    void check.start(before);
    return () => source.close();
  }, [check]);
  useLayoutEffect(() => {
    if (!check.isBusy) onProgress(check.progress);
  });

  const words = CATALOGUES[language].picture;
  const { bitmap } = source;
  const { placement, error, isBusy } = check;
  const reading = placement ? undefined : check.checked;
  const problem = error === undefined ? "" : capital(messageOf(error, language));
  const conflict = reading && check.conflict;
  // With no cell in doubt the warning takes the summary's place, so that the buttons stay under the finger.
  const isConflictAlone = conflict && reading.unsure.length === 0;
  const summary = reading && words.summary(reading.width, reading.height, reading.unsure.length);
  const guidance = placement ? words.howToPlace : summary;
  const cancel = () => (placement && check.reading ? check.stopPlacing() : onCancel());
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Escape" && placement && check.reading) {
      event.preventDefault();
      check.stopPlacing();
    }
    if (!reading) return;
    if (event.key === "Enter" && !(event.target instanceof HTMLButtonElement)) {
      event.stopPropagation();
      onDone(reading);
    } else if (!isArrowOnChoice(event)) onCorrectingKey(check, event);
  };

  return (
    <section class="picture-reader" aria-label={words.title} onKeyDown={onKeyDown}>
      {bitmap && reading && <ReadTiles {...{ check, reading, words, bitmap }} />}
      {bitmap && placement && <PlacedGrid {...{ check, placement, words, bitmap }} />}
      <div class="card picture-panel">
        <div class="heading">
          <h2>{placement ? words.placeGrid : words.title}</h2>
          <IconButton icon="close" label={words.cancel} onClick={cancel} />
        </div>
        <div role="status">
          {problem && <p class="problem">{problem}</p>}
          {conflict && <p class="problem">{words.conflict(capital(messageOf(conflict.error, language)))}</p>}
          {!isConflictAlone && <p>{isBusy ? words.busy : guidance}</p>}
        </div>
        {placement && <CellCounts {...{ check, placement, words }} />}
        {placement && (
          <div class="actions">
            <Button icon="lens" isPrimary label={words.readGrid} onClick={() => check.readPlacedGrid()} />
          </div>
        )}
        {reading && <Extent check={check} words={words} />}
        {reading && (
          <div class="actions">
            <Button icon="right" isPrimary label={words.accept} onClick={() => onDone(reading)} />
          </div>
        )}
        {reading && <Corrections {...{ check, reading, words }} />}
        {reading && (
          <button type="button" class="link" onClick={() => check.startPlacing()}>
            {words.gridIsOff}
          </button>
        )}
      </div>
    </section>
  );
}

/** Says that the board goes on past the picture, or asks if only the player can tell. */
function Extent({ check, words }: { check: PictureCheck; words: PictureWords }) {
  const { extent } = check;
  if (extent === "whole") return null;
  if (extent === "goes-on") return check.conflict ? null : <p>{words.goesOn}</p>;
  return (
    <div class="picture-extent">
      <p>
        <strong>{words.isWhole}</strong> {words.edgesUnseen}
      </p>
      <Segments
        label={words.isWhole}
        options={["whole", "part"] as const}
        chosen={check.isSaidWhole ? "whole" : "part"}
        nameOf={(option) => words[option]}
        onChoose={(option) => check.sayWhole(option === "whole")}
      />
    </div>
  );
}

/** The arrows move among radio buttons, and there they must not move the marked cell instead. */
function isArrowOnChoice({ key, target }: KeyboardEvent): boolean {
  return key.startsWith("Arrow") && target instanceof HTMLInputElement;
}
