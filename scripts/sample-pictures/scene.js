// What a sample picture shows: a game part-way through, a look, a window around it and the harm done to it.
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

const SIZES = [
  [8, 8],
  [9, 9],
  [9, 9],
  [10, 8],
  [16, 16],
  [16, 16],
  [30, 16],
  [10, 18],
  [18, 14],
  [24, 20],
];
const STYLES = ["bevel", "lines", "gaps", "gaps", "checker", "glossy", "merged", "round", "lip", "terminal"];
const FONTS = [
  "DejaVu Sans",
  "DejaVu Sans Mono",
  "DejaVu Serif",
  "Liberation Sans",
  "Liberation Serif",
  "Liberation Mono",
  "Roboto",
  "Open Sans",
  "Lato",
  "Comic Neue",
  "Cantarell",
  "Inter",
  "Quicksand",
  "Fira Code",
  "League Spartan",
  "Jura",
  "Play",
  "URW Gothic",
  "URW Bookman",
  "Noto Sans CJK TC",
];
const FLAGS = [
  "stand",
  "stand",
  "pennant",
  "pennant",
  "banner",
  "outline",
  "🚩",
  "⚑",
  "disc",
  "F",
  "✖",
  "💣",
];

function dice(seed) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const between = (least, most) => least + ((most - least) * uniformInt(generator, 0, 9999)) / 10000;
  return {
    between,
    chance: (share) => between(0, 1) < share,
    pick: (items) => items[Math.floor(between(0, items.length))],
  };
}

function randomRows({ between, chance, pick }) {
  const [width, height] = pick(SIZES);
  const cells = [...Array(width * height).keys()];
  const around = (cell) =>
    [-1, 0, 1]
      .flatMap((dy) => [-1, 0, 1].map((dx) => [(cell % width) + dx, Math.floor(cell / width) + dy]))
      .filter(([x, y]) => x >= 0 && y >= 0 && x < width && y < height)
      .map(([x, y]) => y * width + x);
  const start = pick(cells);
  const density = pick([0.12, 0.16, 0.2, 0.21, 0.3]);
  const mined = cells.map((cell) => chance(density) && !around(start).includes(cell));
  const shown = cells.map(() => "#");
  const open = (cell) => {
    if (shown[cell] !== "#") return;
    shown[cell] = "_12345678"[around(cell).filter((other) => mined[other]).length];
    if (shown[cell] === "_") around(cell).forEach(open);
  };
  const border = () =>
    cells.filter((cell) => shown[cell] === "#" && around(cell).some((other) => /\d/.test(shown[other])));
  open(start);
  const flagging = pick([0, 0.5, 1, 1]);
  for (let moves = cells.length * between(0.03, 0.5); moves > 0 && border().length > 6; moves--) {
    const cell = pick(border());
    if (!mined[cell]) open(cell);
    else if (chance(flagging)) shown[cell] = "F";
  }
  return Array.from({ length: height }, (_, row) => shown.slice(row * width, (row + 1) * width).join(""));
}

/** Colours are `[hue, saturation, lightness]`. */
function randomLook({ between, chance, pick }) {
  const style = pick(STYLES);
  const isDark = chance(0.4);
  const open = [between(0, 360), pick([0, 0, 10, 30]), isDark ? between(6, 24) : between(72, 98)];
  const step = (isDark ? 1 : -1) * between(8, 30);
  const isGrey = chance(0.45) && style !== "checker";
  const covered = isGrey
    ? [open[0], open[1], open[2] + step]
    : [between(0, 360), between(35, 75), between(40, 65)];
  if (style === "bevel" && isGrey) covered[2] = Math.min(open[2] + pick([0, 0, 5]), 85);
  const lightness = isDark ? between(58, 75) : between(28, 45);
  const hues = chance(0.7)
    ? [230, 120, 0, 260, 20, 180, 300, 50]
    : Array.from({ length: 8 }, () => between(0, 360));
  const saturation = chance(0.2) ? 0 : between(55, 100);
  const gapped = ["gaps", "round", "merged", "lip", "terminal"].includes(style);
  const other = [open[0], open[1], open[2] + (isDark || open[2] < 88 ? 1 : -1) * between(5, 10)];
  return {
    style,
    open,
    covered,
    page: gapped
      ? style === "merged" || style === "terminal" || chance(0.25)
        ? open
        : other
      : [between(0, 360), pick([0, 20]), pick([10, 20, 75, 94, 100])],
    line: [open[0], open[1], open[2] + (isDark ? pick([-6, 14]) : -between(10, 40))],
    inks: hues.map((hue) => [hue, saturation, saturation ? lightness : isDark ? 90 : 15]),
    // Some games tint the tile and leave the digit plain.
    tints: saturation === 0 && chance(0.5) ? hues.map((hue) => [hue, 50, isDark ? 28 : 78]) : undefined,
    gap: between(0.02, 0.1),
    radius: pick([0, 0.08, 0.15, 0.25]),
    font: pick(FONTS),
    weight: pick([400, 700, 700, 900]),
    digitHeight: between(0.36, 0.7),
    digitDrop: between(-0.05, 0.05),
    flag: pick(FLAGS),
    flagSize: between(0.5, 0.72),
    cloth:
      covered[1] < 35 || (covered[0] > 60 && covered[0] < 280)
        ? pick([
            [0, 90, 50],
            [0, 0, covered[2] > 50 ? 12 : 95],
          ])
        : [0, 0, 98],
    // Hobby games write in their empty and covered cells too.
    emptyMark: pick(["", "", "", "", "", "", "", "0", "·"]),
    coveredMark: pick(["", "", "", "", "", "", "", "", "", "?", "■"]),
    hasShadow: chance(0.2),
    hasWallpaper: !gapped && chance(0.3),
    hasBlackPole: chance(0.5) && covered[2] > 35,
  };
}

export function randomScene(seed) {
  const random = dice(seed);
  const { between, chance, pick } = random;
  const drawn = randomRows(random);
  const look = randomLook(random);
  const isWide = drawn[0].length > 16;
  const cell = pick(isWide ? [20, 24, 30, 32] : [20, 24, 32, 40, 56]);
  // A crop goes through the middle of a column, and takes the window with it.
  const lostColumns = isWide && chance(0.2) ? 4 : 0;
  return {
    seed,
    look,
    cell,
    drawn,
    lostColumns,
    rows: drawn.map((row) => row.slice(0, row.length - lostColumns)),
    cutOff: lostColumns ? ["right"] : [],
    aspect: look.style === "terminal" ? between(0.68, 1.1) : chance(0.15) ? between(0.85, 1.18) : 1,
    margin: pick([0, 8, 30, 90, 200]),
    hasWindow: chance(0.7),
    scale: chance(0.5) ? 1 : between(0.75, 1.5),
    quality: chance(0.3) ? Math.round(between(60, 92)) : undefined,
  };
}
