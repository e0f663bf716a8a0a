import { errorsFrom } from "../../base/error.js";

const en = {
  keptAs: (path: string, cause: string) => `cannot open the saved game, which is kept as ${path}: ${cause}`,
  setAside: (cause: string) => `Cannot open the saved game, which is set aside: ${cause}`,
};

export const saveError = errorsFrom<typeof en>({
  en,
  pl: {
    keptAs: (path, cause) => `nie można otworzyć zapisanej gry; została zachowana jako ${path}: ${cause}`,
    setAside: (cause) => `Nie można otworzyć zapisanej gry, więc została odłożona: ${cause}`,
  },
  "zh-TW": {
    keptAs: (path, cause) => `無法開啟已儲存的遊戲，檔案保留為 ${path}：${cause}`,
    setAside: (cause) => `無法開啟已儲存的遊戲，已先擱置：${cause}`,
  },
});
