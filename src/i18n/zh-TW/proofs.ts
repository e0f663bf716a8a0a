import type { proofs as english } from "../en/proofs.js";

export const proofs: typeof english = {};
