import type { ComponentChildren } from "preact";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { PageApp } from "../app.js";
import "../styles/argument.css";
import "../styles/marks-key.css";
import { Fold } from "../views/controls.js";

/** What the labels and rings of a drawn argument mean, folded away until it is asked for. */
export function MarksKey({ app }: { app: PageApp }) {
  const { marks } = CATALOGUES[app.language].patternWords;
  const entries: [sample: ComponentChildren, meaning: string][] = [
    [<b>A=1</b>, marks.exactly],
    [<b>A≤1</b>, marks.atMost],
    [<b>A≥1</b>, marks.atLeast],
    [<b>A</b>, marks.letter],
    [<span class="ring of-group" />, marks.groupRing],
    [<span class="ring" />, marks.otherRing],
    [<b class="reduced">1</b>, marks.reduced],
  ];
  return (
    <div class="marks-key">
      <Fold title={marks.title}>
        <dl>
          {entries.map(([sample, meaning]) => (
            <div key={meaning}>
              <dt>{sample}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </Fold>
    </div>
  );
}
