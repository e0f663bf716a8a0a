import type { refusals as english } from "../en/refusals.js";

export const refusals: typeof english = {
  size: (size, mode, longest) => `${mode}模式的邊長須為 1 到 ${longest} 格，無法產生 ${size} 的盤面。`,
  mines: (size, mode, most, asked) =>
    `${mode}模式下，${size} 的盤面只能放 ${most === 0 ? "0" : `0 到 ${most}`} 顆地雷，不能放 ${asked} 顆。`,
  oddMines: (fewer, more) => `盤面只有兩格寬時，奇數顆地雷一定會留下二選一。請改成 ${fewer} 或 ${more} 顆。`,
  gradedMode: (mode, noGuess) =>
    `${mode}模式的地雷是隨機放的，沒有推理難度。請改用${noGuess}模式，或不指定推理難度。`,
  gradedSize: (size, shortest, longest) =>
    `指定推理難度時，邊長須為 ${shortest} 到 ${longest} 格，無法產生 ${size} 的盤面。`,
  gradedMines: (size, least, most, asked) =>
    `指定推理難度時，${size} 的盤面只能放 ${least} 到 ${most} 顆地雷，不能放 ${asked} 顆。`,
  orNoGrade: (why, mode) => `${why}若不指定推理難度，這個盤面可以用${mode}模式。`,
  orOtherMode: (why, mode) => `${why}這個盤面可以改用${mode}模式。`,
};
