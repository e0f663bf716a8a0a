import { useState } from "preact/hooks";
import { printable, quote, splitLines } from "../../base/text.js";
import type { Alphabet } from "../../formats/position/position-rows.js";
import { positionOrQuestion } from "../../formats/position/question.js";
import { BLANK } from "../../grid/lines.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { PageApp } from "../app.js";
import "../styles/share.css";
import { Dialog } from "../views/controls.js";
import { openPosition } from "./open.js";

const KINDS = ["covered", "empty", "flag"] as const;
/** Enough of the grid to recognise it by. */
const MOST_LINES_SHOWN = 30;

/** Asks what each doubtful character of a pasted grid stands for, and then opens the position. */
export function SignQuestion({ app, text, firstSign }: { app: PageApp; text: string; firstSign: string }) {
  const words = CATALOGUES[app.language].friends.signs;
  const [asked, setAsked] = useState<{ sign: string; alphabet: Alphabet }>({ sign: firstSign, alphabet: {} });
  const [problem, setProblem] = useState("");
  const answer = (kind: keyof Alphabet) => {
    const alphabet = { ...asked.alphabet, [kind]: (asked.alphabet[kind] ?? "") + asked.sign };
    try {
      const found = positionOrQuestion(text, alphabet);
      if ("sign" in found) setAsked({ sign: found.sign, alphabet });
      else openPosition(app, found);
    } catch (error) {
      setProblem(app.describeFailure(error));
    }
  };
  const lines = [...splitLines(text.trimEnd())].slice(0, MOST_LINES_SHOWN);
  return (
    <Dialog say={app.say} title={words.title} onClose={() => app.closeDialog()}>
      <div class="sign-question">
        <pre>{lines.map((line) => printable(line.replaceAll("\t", " "))).join("\n")}</pre>
        <p aria-live="polite">{asked.sign === BLANK ? words.askBlank : words.ask(quote(asked.sign))}</p>
        <div class="actions">
          {KINDS.map((kind) => (
            <button key={kind} type="button" class="button" onClick={() => answer(kind)}>
              {words[kind]}
            </button>
          ))}
        </div>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
      </div>
    </Dialog>
  );
}
