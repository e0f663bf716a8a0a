import type { stats as english } from "../en/stats.js";

export const stats: typeof english = {};
