import type { Amount, CellsPhrase, argument as english, Reader } from "../en/arguments.js";
import { listed, spaced } from "./grammar.js";

const MAX_GROUPS_LISTED = 4;
const MAX_TERMS = 12;

const limit = ({ bound }: Amount, exactly = "") => ({ exactly, least: "至少", most: "最多" })[bound];
const groupsOf = ({ groups }: Amount) =>
  groups.length > MAX_GROUPS_LISTED ? `這${groups.length}區` : `${groups.join("、")}區`;
const hold = (amount: Amount, exactly?: string) => {
  const { each, sum } = amount;
  const terms = each.length > 1 && each.length <= MAX_TERMS ? `${each.join(" + ")} = ` : "";
  return `${groupsOf(amount)}${each.length > 1 ? "合計" : ""}${limit(amount, exactly)}有${terms}${sum}顆`;
};
const needs = ({ name, count, known, needs: missing, overlaps }: Reader) => {
  if (count > 1)
    return `${name}合起來${known > 0 ? "還缺" : "需要"}${missing}顆地雷${overlaps ? "（共用的地雷算兩次）" : ""}`;
  return known > 0 ? `${name}已有${known}顆地雷，還缺${missing}顆` : `${name}需要${missing}顆地雷`;
};
const outcome = ({ count }: CellsPhrase, areMines: boolean) =>
  `${count > 1 ? "都" : ""}${areMines ? "是地雷" : "安全"}`;
const others = (cells: CellsPhrase, areMines: boolean) =>
  `${cells.count === 1 ? "剩下的那格" : "其餘的格子"}${cells.names ?? ""}${outcome(cells, areMines)}`;
const they = (cells: CellsPhrase, areMines: boolean) =>
  `${cells.names ?? (cells.count === 1 ? "那一格" : `這${cells.count}格`)}${outcome(cells, areMines)}`;

export const argument: typeof english = {
  titled: (pattern, text) => spaced`${pattern}定式。${text}`,
  list: (items, more = 0) => (more > 0 ? spaced`${items.join("、")}和另外${more}格` : listed(items)),
  clue: (number, place, isPointedAt, reduced) =>
    spaced`${place ? `${place}的` : isPointedAt ? "這個" : "那個"}${number}${reduced === undefined ? "" : `（現在是${reduced}）`}`,
  markedClues: (count) => spaced`標出的${count === 2 ? "兩" : count}個數字`,
  groupIs: (group, names) => spaced`把${names}叫做${group}區。`,

  known: ({ count, names }) =>
    spaced`${names ?? "標出的格子"}是地雷。${count === 1 ? "它" : "每一顆"}旁邊都有一個數字，周圍沒翻開的格子只能全是地雷。`,
  full: (clue, cells, besidesSafe) =>
    spaced`${besidesSafe ? "扣掉安全格，" : ""}${clue}周圍只剩${cells.count}格沒翻開，所以${they(cells, true)}。`,
  satisfied: ({ name, known }, safe) =>
    known === 0
      ? spaced`${name}周圍沒有地雷，所以${they(safe, false)}。`
      : spaced`${name}已經找齊${known}顆地雷，所以${others(safe, false)}。`,
  reduce: (clues, numbers, pattern) =>
    spaced`扣掉已經找到的地雷，${clues}就可以當成${numbers.length > 2 ? numbers.join("-") : `${numbers.join("和")}，也就是${pattern}定式`}。`,

  reduceOne: (clue, known, reduced, pattern) =>
    spaced`${clue}已經有${known}顆地雷，可以當成${reduced}。這樣就成了${pattern}定式。`,
  bound: (reader, given, spare, found) => {
    const facts = [
      given && hold(given),
      found.bound === "least" && spare > 0 && `${given ? "各區" : groupsOf(found)}以外只有${spare}格`,
    ].filter(Boolean);
    return spaced`${needs(reader)}${facts.length > 0 ? `。${facts.join("，")}` : ""}，所以${hold(found, "剛好")}。`;
  },
  boundEach: (count, lessKnown) =>
    spaced`每個標出的數字都告訴你自己那一區${lessKnown ? "還" : ""}有幾顆地雷，而且這${count}區互不重疊。`,
  settleSafe: (reader, given, safe) =>
    spaced`${needs(reader)}，${groupsOf(given)}就湊齊了，所以${others(safe, false)}。`,
  settleMines: (reader, given, mined) =>
    spaced`${needs(reader)}。${hold(given, "只")}，所以${others(mined, true)}。`,
  mirror: (end, middle, group, mined) =>
    spaced`另一端也一樣：${end}只容許${group}區有1顆地雷，所以${middle}在${group}區以外的那格${mined.names ?? ""}是地雷。`,
  lineSatisfied: (count, safe) =>
    spaced`有了這兩顆，${count}個數字的地雷都找齊了，所以${others(safe, false)}。`,
  exactSafe: (middle, found, arms, safe) =>
    spaced`${middle}還缺的${found.sum}顆地雷只能在${groupsOf(found)}。這樣${arms.name}的地雷就齊了，所以${others(safe, false)}。`,
  exactMines: (middle, found, mined) =>
    spaced`${middle}只容許${groupsOf(found)}各有1顆地雷。兩端的數字各還缺1顆，所以${others(mined, true)}。`,

  left: (total, known, cells) =>
    spaced`${total}顆地雷已知${known}顆，剩下的${total - known}顆就在其餘${cells}格裡。`,
  noneLeft: (total, safe) =>
    spaced`${total === 0 ? "盤面上沒有地雷" : `${total}顆地雷全都找到了`}，所以${others(safe, false)}。`,
  onlyMinesLeft: (mined) =>
    spaced`還剩${mined.count}顆地雷，剛好也只剩${mined.count}格，所以${they(mined, true)}。`,
  totalBound: (count, given, spare, found) => {
    const facts = [
      given && hold(given),
      found.bound === "least" && spare > 0 && `各區以外只有${spare}格`,
    ].filter(Boolean);
    return spaced`${[`還剩${count}顆地雷`, ...facts].join("，")}，所以${hold(found, "剛好")}。`;
  },
  totalSafe: (count, given, safe) =>
    spaced`還剩${count}顆地雷，而${hold(given)}，全用完了，所以${others(safe, false)}。`,
  totalMines: (count, given, mined) =>
    spaced`還剩${count}顆地雷，而${hold(given, "只")}，還差${mined.count}顆，所以${others(mined, true)}。`,

  suppose: (cell, isMine, isInner) =>
    spaced`${isInner ? "再" : ""}假設${cell ?? "這一格"}${isMine ? "是地雷" : "安全"}。`,
  forces: (clue, cells, areMines) =>
    spaced`那麼${clue}${areMines ? "要湊齊地雷" : "的地雷就齊了"}，${others(cells, areMines)}。`,
  breaks: (clue, hasTooMany, count) =>
    spaced`但這樣${clue}周圍${hasTooMany ? `就有${count}顆地雷，太多了` : count === 0 ? "就放不下任何地雷" : `最多只有${count}顆地雷，不夠`}。`,
  breaksTotal: (count, hasTooMany, room, clues) => {
    const numbers = clues.names ?? "標出的數字";
    if (count < 0) return "但這樣用掉的地雷就超過總數了。";
    if (hasTooMany) return spaced`但這樣${numbers}還需要${room}顆地雷，卻只剩${count}顆。`;
    return spaced`但這樣還剩${count}顆地雷，${clues.count > 0 ? `受${numbers}限制，` : ""}卻只放得下${room}顆。`;
  },
  opposite: (cell, isMine, isInner) =>
    spaced`${isInner ? "這種情況下，" : "所以"}${cell ?? (isInner ? "剛才假設的那格" : "一開始那格")}${isMine ? "是地雷" : "安全"}。`,
  everyLayout: (count, safe, mined) => {
    const results = [safe, mined].flatMap((cells) => (cells.count > 0 ? they(cells, cells === mined) : []));
    return spaced`這裡太複雜，無法一步步說明。在符合這${count}個數字的每一種排法裡，${results.join("，")}。`;
  },
};
