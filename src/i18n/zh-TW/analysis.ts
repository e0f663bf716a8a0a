import type { AnalysisWords } from "../en/analysis.js";

export const analysis: AnalysisWords = {
  read: (size) => `讀到的局面（${size}）：`,
  unsure: (cells) => `不確定的格子：${cells}。請對照圖片；若要修正，可以把這幾列存成文字檔。`,
  seemsCutOff: (sides) => `圖片似乎沒有拍到整個盤面。若是如此，請加上 --cut-off ${sides}。`,
  continued: "被裁掉的每一邊都補上一排未翻開的格子來代表其餘的盤面，地雷總數則不採用。",
};
