// Draws what a terminal emulator holds as HTML, a box for each character, for a browser to photograph.

const CELL = { width: 10, height: 20 };
const BASIC = {
  dark: ["#1d1f21", "#f2777a", "#8fd18f", "#f0c674", "#81a2be", "#cc99cc", "#66cccc", "#d8d8d8"],
  light: ["#000000", "#c82829", "#2d7d1f", "#9a7200", "#2458b3", "#8959a8", "#14808a", "#ffffff"],
};
const GROUND = { dark: ["#dcdcdc", "#121212"], light: ["#222222", "#fafafa"] };

function colour(index, scheme) {
  if (index < 16) return BASIC[scheme][index % 8];
  if (index >= 232) return `rgb(${new Array(3).fill(8 + (index - 232) * 10)})`;
  const steps = [36, 6, 1].map((unit) => Math.floor((index - 16) / unit) % 6);
  return `rgb(${steps.map((step) => (step === 0 ? 0 : 55 + step * 40))})`;
}

function cellHtml(cell, x, y, scheme) {
  const colours = [
    cell.isFgDefault() ? GROUND[scheme][0] : colour(cell.getFgColor(), scheme),
    cell.isBgDefault() ? GROUND[scheme][1] : colour(cell.getBgColor(), scheme),
  ];
  const [ink, paper] = cell.isInverse() ? colours.reverse() : colours;
  const style = [
    `left:${x * CELL.width}px;top:${y * CELL.height}px;width:${cell.getWidth() * CELL.width}px`,
    `color:${ink};background:${paper}`,
    cell.isBold() && "font-weight:bold",
    cell.isDim() && "opacity:.62",
    cell.isUnderline() && "text-decoration:underline",
  ];
  return `<span style="${style.filter(Boolean).join(";")}">&#${cell.getChars().codePointAt(0) ?? 32};</span>`;
}

export const TERMINAL_CSS = `
  .terminal { position: relative; border: 14px solid transparent; border-radius: 10px; }
  .terminal span { position: absolute; height: ${CELL.height}px; white-space: pre; overflow: hidden;
    font: 16.6px/${CELL.height}px "DejaVu Sans Mono", "Noto Sans Mono CJK TC", monospace; }`;

/** `run` is a TerminalRun; `scheme` is the terminal's own colours, dark or light. */
export function terminalHtml(run, scheme = "dark") {
  const { cols, rows } = run.emulator;
  const cells = [];
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < cols; x++) {
      const cell = run.at({ x, y });
      if (cell.getWidth() > 0) cells.push(cellHtml(cell, x, y, scheme));
    }
  }
  const style = `width:${cols * CELL.width}px;height:${rows * CELL.height}px;background:${GROUND[scheme][1]}`;
  return `<div class="terminal" style="${style}">${cells.join("")}</div>`;
}
