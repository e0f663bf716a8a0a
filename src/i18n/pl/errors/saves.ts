import type { saves as english } from "../../en/errors/saves.js";

export const saves: typeof english = {
  keptAs: (path, cause) => `nie można otworzyć zapisanej gry; została zachowana jako ${path}: ${cause}`,
  setAside: (cause) => `Nie można otworzyć zapisanej gry, więc została odłożona: ${cause}`,
};
