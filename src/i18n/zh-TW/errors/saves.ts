import type { saves as english } from "../../en/errors/saves.js";

export const saves: typeof english = {
  keptAs: (path, cause) => `無法開啟已儲存的遊戲，檔案保留為 ${path}：${cause}`,
  setAside: (cause) => `無法開啟已儲存的遊戲，已先擱置：${cause}`,
};
