// Runs before each test file. Every test starts from the same seed, so it meets the same boards whether it
// runs alone or among others. The processes and pages that it starts are seeded from its stream.
import { beforeEach } from "vitest";
import { seededValues } from "./seeded-values.cjs";

function reseed() {
  crypto.getRandomValues = seededValues(1);
}

reseed();
beforeEach(reseed);
