import type { saves as english } from "../../en/errors/saves.js";

export const saves: typeof english = {
  keptAs: (path, cause) => `無法開啟存檔，檔案保留為 ${path}：${cause}`,
  setAside: (cause) => `無法開啟存檔，已先另外保留：${cause}`,
};
