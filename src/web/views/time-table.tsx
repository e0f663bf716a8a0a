import { TIME_PARTS } from "../../review/time-parts.js";
import type { TimeTable } from "../../wording/time-table.js";
import "../styles/time-parts.css";

/** The parts of the time as a table, with a stacked bar over each column of times. */
export function TimePartsTable({ table }: { table: TimeTable }) {
  const { title, headings, rows, times, note } = table;
  const longestMs = Math.max(...times.map(({ timeMs }) => timeMs), 1);
  const firstDrawn = headings.length - times.length;
  return (
    <div class="time-parts">
      <h3>{title}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a table that scrolls sideways must be reached by keys */}
      <section class="sideways" tabIndex={0} aria-label={title}>
        <table>
          <thead>
            <tr>
              <td colSpan={1 + firstDrawn} />
              {times.map(({ partMs }, at) => (
                <td key={headings[firstDrawn + at]}>
                  <span class="stack" aria-hidden="true">
                    {TIME_PARTS.map((part) => (
                      <i key={part} class={part} style={{ "--share": partMs[part] / longestMs }} />
                    ))}
                  </span>
                </td>
              ))}
            </tr>
            <tr>
              <td />
              {headings.map((heading) => (
                <th scope="col" key={heading}>
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ part, label, cells }) => (
              <tr key={label} class={part}>
                <th scope="row">{label}</th>
                {cells.map((cell, column) => (
                  <td key={headings[column]}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <p class="aside">{note}</p>
    </div>
  );
}
