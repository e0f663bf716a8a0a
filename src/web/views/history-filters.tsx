import { useEffect, useState } from "preact/hooks";
import type { Options } from "../../app/board/display.js";
import type { HistoryModel } from "../../app/history/model.js";
import { parseDate } from "../../history/queries/filter.js";
import type { PageMessages } from "../messages.js";
import { IconButton } from "./controls.js";
import "../styles/history-filters.css";

interface FiltersProps {
  readonly say: PageMessages;
  readonly model: HistoryModel;
  /** A fast player's choices, which wait behind a button. */
  readonly further: readonly Options[];
}

/** Which games History or Statistics is about. */
export function Filters({ say, model, further }: FiltersProps) {
  const { words, query, choices } = model;
  const { level, period } = choices;
  const isAnySet = further.some(({ chosen }) => chosen > 0);
  const [isUnfolded, setUnfolded] = useState(isAnySet);
  // A link can set a choice too, and the player should see why the list has changed.
  useEffect(() => {
    if (isAnySet) setUnfolded(true);
  }, [isAnySet]);
  const hasOwnDates = period.chosen < 0;
  const periods = [...period.options, { label: words.otherDates, choose: () => choices.chooseDates() }];
  return (
    <div class="filters choices">
      <Select {...level} />
      <Select
        label={period.label}
        options={periods}
        chosen={hasOwnDates ? periods.length - 1 : period.chosen}
      />
      {hasOwnDates &&
        (["since", "until"] as const).map((end) => (
          // biome-ignore lint/a11y/noLabelWithoutControl: the field is an input
          <label key={end}>
            {words[end]}
            <DateField date={query[end]} onChoose={(date) => model.show({ [end]: date })} />
          </label>
        ))}
      <IconButton
        icon="sliders"
        label={say.play.more}
        isOn={isUnfolded}
        onClick={() => setUnfolded(!isUnfolded)}
      />
      {isUnfolded && (
        <div class="filters choices further">
          {further.map((options) => (
            <Select key={options.label} {...options} />
          ))}
        </div>
      )}
    </div>
  );
}

function DateField({
  date,
  onChoose,
}: {
  date: string | undefined;
  onChoose(date: string | undefined): void;
}) {
  const take = ({ value, validity }: HTMLInputElement, isLeft: boolean) => {
    // The field also has no value for a moment while a date is typed into it.
    const isEmptied = value === "" && (isLeft || !validity.badInput);
    const chosen = parseDate(value);
    if ((chosen || isEmptied) && chosen !== date) onChoose(chosen);
  };
  return (
    <input
      type="date"
      defaultValue={date}
      onChange={({ currentTarget }) => take(currentTarget, false)}
      // Deleting the last part of a date changes no value, so only the key tells of it.
      onKeyUp={({ currentTarget }) => take(currentTarget, false)}
      onBlur={({ currentTarget }) => take(currentTarget, true)}
    />
  );
}

function Select({ label, options, chosen }: Options) {
  return (
    <select
      aria-label={label}
      value={chosen}
      onChange={({ currentTarget }) => options[currentTarget.selectedIndex].choose()}
    >
      {options.map((option, at) => (
        <option key={option.label} value={at}>
          {option.label}
        </option>
      ))}
    </select>
  );
}
