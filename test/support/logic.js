// Minesweeper logic by plain search. It shares no code with src/, so that it can judge what src/ claims.

export function around({ width, height }, cell) {
  const [row, column] = [Math.floor(cell / width), cell % width];
  const cells = [];
  for (let y = row - 1; y <= row + 1; y++) {
    for (let x = column - 1; x <= column + 1; x++) {
      const isOnBoard = y >= 0 && y < height && x >= 0 && x < width;
      if (isOnBoard && (y !== row || x !== column)) cells.push(y * width + x);
    }
  }
  return cells;
}

/** Whether rules, each `{cells, mines}`, can all hold with these cells given as 0 or 1. */
function canHold(rules, given) {
  let tightest;
  for (const { cells, mines } of rules) {
    const free = cells.filter((cell) => !given.has(cell));
    const needed = cells.reduce((left, cell) => left - (given.get(cell) ?? 0), mines);
    const slack = Math.min(needed, free.length - needed);
    if (slack < 0) return false;
    if (free.length > 0 && (!tightest || slack < tightest.slack)) tightest = { slack, cell: free[0] };
  }
  if (!tightest) return true;
  const { cell } = tightest;
  const holds = [0, 1].some((mine) => canHold(rules, given.set(cell, mine)));
  given.delete(cell);
  return holds;
}

/** The same with a total: tries each way to meet the rules, and leaves the other cells what remains. */
function canHoldTotal(rules, given, total) {
  if (!canHold(rules, given)) return false;
  const left = [...given.values()].reduce((sum, mine) => sum - mine, total.mines);
  if (left < 0 || left > total.cells.length - given.size) return false;
  const cell = rules.flatMap((rule) => rule.cells).find((each) => !given.has(each));
  if (cell === undefined) return true;
  const holds = [0, 1].some((mine) => canHoldTotal(rules, given.set(cell, mine), total));
  given.delete(cell);
  return holds;
}

export function forces(rules, cell, mine, total) {
  const opposite = new Map([[cell, 1 - mine]]);
  return !(total ? canHoldTotal(rules, opposite, total) : canHold(rules, opposite));
}

/** Whether a proof follows from the clues and the earlier results that it cites, and from nothing else. */
export function follows(position, { pattern, clues, knownMined, knownSafe, safe, mined }) {
  const isFree = (cell) =>
    position.clues[cell] < 0 && !knownMined.includes(cell) && !knownSafe.includes(cell);
  const ruleOf = (cells, mines) => ({
    cells: cells.filter(isFree),
    mines: mines - cells.filter((cell) => knownMined.includes(cell)).length,
  });
  const rules = clues.map((clue) => ruleOf(around(position, clue), position.clues[clue]));
  const total = pattern === "mine-count" ? ruleOf([...position.clues.keys()], position.mines) : undefined;
  return (
    safe.every((cell) => forces(rules, cell, 0, total)) &&
    mined.every((cell) => forces(rules, cell, 1, total))
  );
}

/** Whether logic alone clears a layout. It looks at the mines only to know which way to try a proof. */
export function logicClears(layout, start) {
  const { mined } = layout;
  const cells = [...mined.keys()];
  const near = cells.map((cell) => around(layout, cell));
  const unknown = new Set(cells);
  const clues = new Set();
  const settle = (cell) => unknown.delete(cell) && !mined[cell] && clues.add(cell);
  const ruleOn = (some) => {
    const free = some.filter((cell) => unknown.has(cell));
    return { cells: free, mines: free.filter((cell) => mined[cell]).length };
  };
  const provenBy = (rules, total) => {
    const candidates = new Set(total?.cells ?? rules.flatMap((rule) => rule.cells));
    return [...candidates].filter((cell) => forces(rules, cell, mined[cell], total));
  };

  if (mined[start]) return false;
  for (settle(start); ; ) {
    const before = unknown.size;
    for (const clue of clues) {
      const rule = ruleOn(near[clue]);
      if (rule.mines > 0 && rule.mines < rule.cells.length) continue;
      clues.delete(clue);
      rule.cells.forEach(settle);
    }
    if (unknown.size < before) continue;
    if ([...unknown].every((cell) => mined[cell])) return true;

    const rules = new Map([...clues].map((clue) => [clue, ruleOn(near[clue])]));
    const linked = (rule) =>
      rule.cells.flatMap((cell) => near[cell].flatMap((clue) => rules.get(clue) ?? []));
    let proven = [...rules.values()].flatMap((rule) => provenBy([...new Set(linked(rule))]));
    if (proven.length === 0) proven = regionsOf(rules.values(), linked).flatMap((region) => provenBy(region));
    if (proven.length === 0) proven = provenBy([...rules.values()], ruleOn(cells));
    if (proven.length === 0) return false;
    proven.forEach(settle);
  }
}

export function regionsOf(rules, linked) {
  const regions = [];
  for (const first of rules) {
    if (regions.some((region) => region.has(first))) continue;
    const region = new Set([first]);
    for (const rule of region) for (const next of linked(rule)) region.add(next);
    regions.push(region);
  }
  return regions.map((region) => [...region]);
}
