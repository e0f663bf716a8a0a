import { patternList, patternOf } from "../../app/learn/pattern-page.js";
import { addressOf } from "../../app/screens.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { PageProps } from "../app.js";
import { Board, type BoardKey } from "../board/board.js";
import { MarksKey } from "../board/marks-key.js";
import "../styles/pattern.css";
import { CaptionText } from "./commentary.js";
import { Button, CommandButton, IconButton } from "./controls.js";

export function PatternPage({ app, visit }: PageProps<"pattern">) {
  const { say, language } = app;
  const words = CATALOGUES[language].patternWords;
  const model = patternOf(app, visit);
  const { pattern, captions, at, control } = model;
  const [name, grade] = model.title;
  const leave = () => app.leave({ name: "learn" });
  const onKey = ({ action, pageRows, isOnBoard }: BoardKey) => {
    if (!action) return false;
    if (action === "back") {
      leave();
      return true;
    }
    // With the focus on the board, the arrows read it cell by cell.
    const isForBoard = isOnBoard && action !== "next" && action !== "previous";
    return (isForBoard && control.navigate(action, pageRows)) || model.key(action);
  };
  const entries = patternList(app);
  return (
    <>
      <div class="example">
        <div class="name">
          <IconButton icon="left" label={say.play.menu.back} onClick={leave} />
          <h2>
            {name} <small>{grade}</small>
          </h2>
        </div>
        <div class="card field">
          <Board app={app} picture={model.picture} control={control} onKey={onKey} />
        </div>
      </div>
      <div class="reason">
        <ol>
          {captions.map((caption, index) => (
            <li key={caption.text}>
              <button
                type="button"
                aria-current={index === at ? "step" : undefined}
                onClick={() => model.show(index)}
              >
                <CaptionText caption={caption} />
              </button>
            </li>
          ))}
        </ol>
        <MarksKey app={app} />
        <p class="unseen" role="status">
          {at > 0 && captions[at].text}
        </p>
        <div class="actions">
          <Button
            icon="bulb"
            label={at === 0 ? words.why : words.nextStep}
            onClick={() => model.act("hint")}
          />
          <CommandButton app={app} command={model.practiseCommand} act={(action) => model.act(action)} />
        </div>
      </div>
      <section class="index" aria-label={words.all}>
        {[...new Set(entries.map((entry) => entry.grade))].map((heading) => (
          <p key={heading}>
            <span>{heading}</span>
            {entries
              .filter((entry) => entry.grade === heading)
              .map((entry) => (
                <a
                  key={entry.pattern}
                  class="button"
                  href={addressOf({ name: "pattern", pattern: entry.pattern })}
                  aria-current={entry.pattern === pattern ? "page" : undefined}
                  onClick={(event) => {
                    event.preventDefault();
                    model.turnTo(entry.pattern);
                    app.onChange();
                    scrollTo(0, 0);
                  }}
                >
                  {entry.name}
                </a>
              ))}
          </p>
        ))}
      </section>
    </>
  );
}
