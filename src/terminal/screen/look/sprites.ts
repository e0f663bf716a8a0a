import type { Face } from "../../../game/view.js";
import { PLAIN, type Style } from "../tty/style.js";
import type { Theme } from "./themes.js";
import { type TileState, tile } from "./tile.js";

type Sprite = [text: string, style: Style][][];

const LOGO = [
  "                     ",
  " ###  #  ##  ### ##  ",
  " #   # # # # #   # # ",
  " ### ### ##  ##  ##  ",
  "   # # # #   #   # # ",
  " ### # # #   ### # # ",
  "                     ",
];

/** The game's name in tiles. */
export function logo({ palette, selected }: Theme): Sprite {
  const ground = [0, 1].map((shade): Sprite[0][0] =>
    palette ? tile({ face: 0, shade }, palette) : ["  ", PLAIN],
  );
  return LOGO.map((line, row) =>
    line.split("").map((dot, column) => (dot === "#" ? ["  ", selected] : ground[(row + column) & 1])),
  );
}

/** Every kind of cell, to judge a theme by. */
export function sampler({ palette }: Theme): Sprite {
  const faces = (...list: Face[]) => list.map((face): TileState => ({ face }));
  const covered = (...list: Omit<TileState, "face">[]) =>
    list.map((state): TileState => ({ face: "covered", ...state }));
  const rows: TileState[][] = [
    faces(0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 0, 0),
    [
      ...covered({}, { hasCursor: true }, {}),
      ...faces("flag", "covered", "mine", "covered", "exploded", "covered", "wrong-flag"),
      ...covered({}, {}),
    ],
    covered(
      {},
      {},
      { mark: "safe" },
      {},
      { chance: 0.03 },
      {},
      { chance: 0.3 },
      {},
      { chance: 0.8 },
      {},
      { mark: "mine" },
      {},
    ),
  ];
  return rows.map((states, row) =>
    states.map((state, column) => tile({ ...state, shade: (row + column) & 1 }, palette)),
  );
}
