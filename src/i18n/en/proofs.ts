export const proofs = {};
