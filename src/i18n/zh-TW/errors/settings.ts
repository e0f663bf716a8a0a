import type { settings as english } from "../../en/errors/settings.js";

export const settings: typeof english = {
  notJson: (line) => `${line ? `第 ${line} 行` : "內容"}不是有效的 JSON，請檢查逗號和引號。`,
  notAnObject: '內容必須是一個物件，例如 {"theme": "light"}。',
  newer: "這個檔案來自較新版的 Saper，請先更新才能完整使用。",
  version: '"version" 必須是 1。',
  noSuchSetting: (name, names) => `沒有 ${name} 這項設定。可用的有：${names}。`,
  value: (name, value, expected) => `"${name}" 不能是 ${value}。可用的值例如：${expected}。`,
  noSuchAction: (name, names) => `"keys" 裡沒有 ${name} 這個動作。可用的有：${names}。`,
  noSuchKey: (action, key) =>
    `"${action}" 不能使用按鍵 ${key}。請填一個字元，或 "space"、"ctrl+f" 這類名稱。`,
  keyTwice: (key, first, second) => `按鍵 ${key} 同時指定給 "${first}" 和 "${second}"，請移除其中一個。`,
  keyless: (action) => `"${action}" 的按鍵被其他動作佔用了。請另外指定，或填 [] 表示不用按鍵。`,
};
