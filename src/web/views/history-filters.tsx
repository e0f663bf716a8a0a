import type { Options } from "../../app/board/display.js";
import type { HistoryModel } from "../../app/history/model.js";
import { parseDate } from "../../history/queries/filter.js";
import "../styles/history-filters.css";

/** Which games History or Statistics is about. `choices` follow the level and the dates. */
export function Filters({
  model,
  choices = model.listChoices,
}: {
  model: HistoryModel;
  choices?: readonly Options[];
}) {
  const { words, period, query } = model;
  const hasOwnDates = period.chosen < 0;
  const periods = [...period.options, { label: words.otherDates, choose: () => model.chooseDates() }];
  return (
    <div class="filters choices">
      <Select {...model.level} />
      <Select
        label={period.label}
        options={periods}
        chosen={hasOwnDates ? periods.length - 1 : period.chosen}
      />
      {hasOwnDates &&
        (["since", "until"] as const).map((end) => (
          <label key={end}>
            {words[end]}
            <input
              type="date"
              defaultValue={query[end]}
              // A date is empty for a moment while it is typed.
              onChange={({ currentTarget: { value } }) => parseDate(value) && model.show({ [end]: value })}
            />
          </label>
        ))}
      {choices.map((options) => (
        <Select key={options.label} {...options} />
      ))}
    </div>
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
