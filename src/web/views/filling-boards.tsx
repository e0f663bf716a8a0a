import { DENSITY_NAMES, fillingBoard } from "../../app/play/filling-board.js";
import type { BoardSpec } from "../../board/levels.js";
import type { PageApp } from "../app.js";
import { isTouchScreen } from "../device.js";

/** The boards that would fill this screen. There are none without a touch screen, or a board to measure by. */
export function fillingBoards({ say, preferences }: PageApp) {
  const viewport = document.querySelector(".viewport");
  if (!viewport || !isTouchScreen()) return [];
  const { maxWidth, maxHeight } = getComputedStyle(viewport);
  const room = { across: Number.parseFloat(maxWidth), down: Number.parseFloat(maxHeight) };
  const { level, custom } = preferences;
  return DENSITY_NAMES.map((density) => {
    const spec = fillingBoard(room, density);
    const isSameSize = custom.width === spec.width && custom.height === spec.height;
    const isUsual = level === "custom" && isSameSize && custom.mines === spec.mines;
    return { label: say.web.chooser.densities[density], spec, isUsual };
  });
}

export function FillingBoards({ app, onChoose }: { app: PageApp; onChoose(spec: BoardSpec): void }) {
  const boards = fillingBoards(app);
  if (boards.length === 0) return null;
  return (
    <fieldset>
      <legend>{app.say.web.chooser.fillScreen}</legend>
      <div class="levels filling">
        {boards.map(({ label, spec, isUsual }) => (
          <button key={label} type="button" aria-current={isUsual} onClick={() => onChoose(spec)}>
            <b>{label}</b> <small>{app.say.words.board(spec)}</small>
          </button>
        ))}
      </div>
    </fieldset>
  );
}
