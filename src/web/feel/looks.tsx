// What the looks other than the usual one need: their style sheet, and the classic counters and face.
import type { PlayModel } from "../../app/play/model.js";
import { clamp } from "../../base/clamp.js";
import type { PageMessages } from "../messages.js";
import "../styles/looks.css";

/** The seven bars of a digit, on a field of 13 by 23, under the letters by which they are usually known. */
const BARS = {
  a: "M1.6 1h9.8L9 3.6H4z",
  b: "M12 1.6v9l-.5.5L9.4 9.6V4.2z",
  c: "M12 21.4v-9l-.5-.5-2.1 1.5v5.4z",
  d: "M1.6 22h9.8L9 19.4H4z",
  e: "M1 21.4v-9l.5-.5 2.1 1.5v5.4z",
  f: "M1 1.6v9l.5.5 2.1-1.5V4.2z",
  g: "M2.2 11.5L4 10.2h5l1.8 1.3L9 12.8H4z",
};
const DIGIT_BARS = ["abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"];
const MINUS_BARS = "g";

const SMILE = "M7.5 14.2c2 3.4 7 3.4 9 0";
const EYES = "M9 9.2v.8M15 9.2v.8";
const FEATURES = {
  calm: EYES + SMILE,
  anxious: `${EYES}M10.2 15.6a1.8 2 0 1 0 3.6 0 1.8 2 0 1 0-3.6 0`,
  lost: "M7.4 8l2.8 2.8M10.2 8l-2.8 2.8M13.8 8l2.8 2.8M16.6 8l-2.8 2.8M8 17c2-2.8 6-2.8 8 0",
  won: `M2.6 10.6L6 8.4h12l3.4 2.2${SMILE}`,
};
const SUNGLASSES = "M5.6 8.4h5.6c0 5.4-5.6 5.4-5.6 0M12.8 8.4h5.6c0 5.4-5.6 5.4-5.6 0";

/** A number of up to four places in red bars. It has three unless it needs the fourth. */
export function DigitalNumber({ value }: { value: number }) {
  const shown = clamp(value, -999, 9999);
  const text = shown < 0 ? `-${String(-shown).padStart(2, "0")}` : String(shown).padStart(3, "0");
  return (
    <svg class="digital" viewBox={`0 0 ${text.length * 13} 23`} aria-hidden="true">
      {[...text].map((sign, place) => {
        const lit = sign === "-" ? MINUS_BARS : DIGIT_BARS[Number(sign)];
        return (
          <g key={place} transform={`translate(${place * 13})`}>
            {Object.entries(BARS).map(([name, shape]) => (
              <path key={name} d={shape} class={lit.includes(name) ? "lit" : undefined} />
            ))}
          </g>
        );
      })}
    </svg>
  );
}

/** The face shows how the game is going, and starts a new one. */
export function FaceButton({ say, model }: { say: PageMessages; model: PlayModel }) {
  const { phase } = model.session;
  const duringPlay = model.control.pressed.length > 0 ? "anxious" : "calm";
  const mood = phase === "won" || phase === "lost" ? phase : duringPlay;
  const label = say.play.actions.new;
  return (
    <button type="button" class="face" title={label} aria-label={label} onClick={() => model.act("new")}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <circle cx="12" cy="12" r="10" />
        <path d={FEATURES[mood]} />
        {mood === "won" && <path class="sunglasses" d={SUNGLASSES} />}
      </svg>
    </button>
  );
}
