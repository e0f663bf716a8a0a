import { uniformInt } from "pure-rand/distribution/uniformInt";
import type { Random } from "../generator/seed.js";

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const order: T[] = [];
  for (const item of items) order.splice(uniformInt(random, 0, order.length), 0, item);
  return order;
}
