import type { proofs as english } from "../en/proofs.js";
import { listed } from "./grammar.js";

export const proofs: typeof english = {
  patterns: {
    full: "填滿",
    satisfied: "已滿足",
    "1-1": "1-1",
    "1-2": "1-2",
    "1-2-1": "1-2-1",
    "1-2-2-1": "1-2-2-1",
    reduction: "化簡",
    hole: "凹洞",
    triangle: "三角",
    overlap: "重疊",
    "1-3-1-corner": "1-3-1 轉角",
    "2-2-2-corner": "2-2-2 轉角",
    "mine-count": "剩餘雷數",
    chain: "連鎖推理",
  },
  titled: (pattern, reason) => `${pattern}：${reason}`,
  clue: (number, place) => `${place} 的 ${number}`,
  manyClues: (count, first) => `${first} 一帶的 ${count} 個數字`,
  cells: (names, more) => (more > 0 ? `${names.join("、")} 和另外 ${more} 格` : listed(names)),
  areSafe: ({ names }) => `${names} 是安全的`,
  areMines: ({ names }) => `${names} 是地雷`,
  both: (mined, safe) => `${mined}，${safe}`,

  full: (clue, number, besidesSafe, result) =>
    `${clue} 周圍${besidesSafe ? "扣掉安全格後" : ""}只有 ${number} 格未翻開，所以 ${result}。`,
  satisfied: (clue, number, result) =>
    `${clue} 周圍${number === 0 ? "沒有地雷" : `已經有 ${number} 顆地雷`}，所以 ${result}。`,
  subset: ({ lesser, greater, shared, isReduced }, result) =>
    `${greater} ${isReduced ? "還缺" : "需要"}的 ${shared} 顆地雷，一定在它和 ${lesser} 共用的格子裡。這樣兩者都滿足了，所以 ${result}。`,
  difference: ({ lesser, greater, shared, needed, isReduced }, result) =>
    `${greater} ${isReduced ? "還" : ""}需要 ${needed} 顆地雷，但 ${lesser} 只容許共用的格子裡有 ${shared} 顆，所以 ${result}。`,
  thenSatisfied: (reason, number, result) => `${reason}共用的格子因此滿足了 ${number}，所以 ${result}。`,
  line121: (from, to, result) =>
    `從 ${from} 到 ${to}，每個 1 只能分給 2 一顆地雷，所以地雷正對著 1：${result}。`,
  line1221: (from, to, result) =>
    `從 ${from} 到 ${to}，每個 1 只能分給旁邊的 2 一顆地雷，所以地雷正對著 2：${result}。`,
  corner131: (middle, result) => `${middle} 從兩側最多各得到一顆地雷，所以第三顆在角落：${result}。`,
  corner222: (middle, result) => `${middle} 從兩側至少各得到一顆地雷，所以角落沒有地雷：${result}。`,
  reduced: (reading, reason) => `扣掉已知的地雷後是 ${reading}；${reason}`,

  noneLeft: (result) => `所有地雷都找到了，所以 ${result}。`,
  onlyMinesLeft: (left, result) => `還剩 ${left} 顆地雷，剛好也只剩 ${left} 格，所以 ${result}。`,
  allBeside: (left, clues, result) => `還剩 ${left} 顆地雷，而且一定都在 ${clues} 旁邊，所以 ${result}。`,
  fewBeside: (left, beside, clues, result) =>
    `還剩 ${left} 顆地雷，而 ${clues} 旁邊只放得下 ${beside} 顆，所以 ${result}。`,
  onlyFit: (left, clues, result) => `還剩 ${left} 顆地雷，這個數目要符合 ${clues}，唯一的可能是：${result}。`,

  suppose: (opposite, steps, end, result) =>
    `假設 ${opposite}，那麼 ${[...steps, end].join("，")}。所以 ${result}。`,
  forces: (clue, { names }, areMines) => `${clue} 使 ${names} ${areMines ? "成為地雷" : "安全"}`,
  broken: (clue, hasTooMany) => `${clue} 周圍的地雷就會${hasTooMany ? "太多" : "不夠"}`,
  clueByClue: (first, end) => `${first} 會逐一牽動後面的數字，最後 ${end}`,
  cannotAllHold: (clues) => `${clues} 無法同時成立`,
  everyWay: (clues, result) => `不論 ${clues} 周圍的地雷怎麼排，${result}。`,

  report: {
    legend: "S 是安全格，M 是地雷，百分比是有地雷的機率。",
    legendWithoutOdds: "S 是安全格，M 是地雷，# 還無法確定。",
    proven: (safe, mined) => `確定安全的有 ${safe} 格，確定是地雷的有 ${mined} 格。`,
    wrongFlags: ({ names }) => `${names} 的旗子插錯了。`,
    estimated: "這個局面太複雜，無法精確求解。S 和 M 都已證明，但百分比是估計值。",
    incomplete: "這個局面太複雜，無法精確求解。S 和 M 都已證明，但可能還有更多。",
    totalWouldAdd:
      "以上只根據數字推得。用 --mines N 提供地雷總數，就能算出每格的機率，並找出要靠剩餘雷數才能確定的格子。",
    moreReasons: "還有更多理由，用 --json --proofs 可以全部列出。",
    solvingLarge: "正在求解大型盤面，可能需要幾秒鐘。",
    solving: (line) => `正在求解第 ${line} 行`,
    dealing: (board, count) => `正在產生第 ${board} 個盤面，共 ${count} 個`,
    startAt: (cell) => `請從 ${cell} 開始。`,
  },
};
