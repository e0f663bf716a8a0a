import type { importWords as english } from "../en/import.js";

export const importWords: typeof english = {
  report: (name, report) =>
    `${name}：${[
      `已加入 ${report.added} 局`,
      report.addedGuests && `其中 ${report.addedGuests} 局記為別人的對局`,
      report.madeGuests && `${report.madeGuests} 局已改記為別人的對局`,
      report.madeOwn && `${report.madeOwn} 局已改記為你的對局`,
      report.pointers && `已為 ${report.pointers} 局補上滑鼠軌跡`,
      report.restored && `已還原 ${report.restored} 局的重播`,
      report.corrected && `已更正 ${report.corrected} 局`,
      report.repeated && `略過 ${report.repeated} 局重複的對局`,
      report.known && `${report.known} 局已在紀錄中`,
      report.removed && `${report.removed} 局先前已移除，維持不變`,
      report.records && `已加入 ${report.records} 筆練習紀錄`,
      report.unread && `${report.unread} 行無法讀取`,
      report.badLinks && `${report.badLinks} 個連結無法讀取`,
      report.failed && `${report.failed} 個檔案無法讀取`,
      report.others && `略過 ${report.others} 個不含對局的檔案`,
    ]
      .filter(Boolean)
      .join("，")}。`,
  importing: (games) => `正在匯入：${games} 局`,
  stopped: "已停止。完成的部分都已保存，再匯入同樣的檔案就會接著做。",
  seeStats: "想知道該練什麼：saper stats",
  exporting: (games) => `正在匯出：${games} 局`,
  exported: (file, games) => `已將 ${games} 局寫入 ${file}。`,
  removed: (games) => `已移除 ${games} 局。`,
  restored: (games) => `已還原 ${games} 局。`,
  toRestore: (command) => `若要復原：${command}`,
};
