import { positionArgument } from "../formats/position/link.js";
import type { MarkedPosition } from "../formats/position/position-rows.js";

/** Where `saper web` serves the page. `saper solve` reads the link whatever its address. */
const PAGE = "http://127.0.0.1:7273/";

export function positionLink(marked: MarkedPosition): string {
  return `${PAGE}#position=${positionArgument(marked)}`;
}
