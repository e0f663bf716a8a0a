import { errorsFrom } from "../../base/error.js";

const en = {
  notJson: (line?: number) => `${line ? `line ${line}` : "it"} is not JSON. Check the commas and quotes.`,
  notAnObject: 'it must hold one object, such as {"theme": "light"}.',
  newer: "it was written by a newer Saper. Update Saper to use all of it.",
  version: '"version" must be 1.',
  noSuchSetting: (name: string, names: string) => `there is no setting ${name}. Choose from ${names}.`,
  value: (name: string, value: string, expected: string) =>
    `"${name}" cannot be ${value}. It takes, for example: ${expected}.`,
  noSuchAction: (name: string, names: string) => `"keys" has no action ${name}. Choose from ${names}.`,
  noSuchKey: (action: string, key: string) =>
    `"${action}" cannot have the key ${key}. Give a character, or a name such as "space" or "ctrl+f".`,
  keyTwice: (key: string, first: string, second: string) =>
    `the key ${key} is given to both "${first}" and "${second}". Take it from one.`,
  keyless: (action: string) => `"${action}" has lost its key to another action. Give it one, or [] for none.`,
};

export const settingsError = errorsFrom<typeof en>({
  en,
  pl: {
    notJson: (line) =>
      `${line ? `wiersz ${line}` : "plik"} nie jest poprawnym JSON-em. Sprawdź przecinki i cudzysłowy.`,
    notAnObject: 'plik musi zawierać jeden obiekt, na przykład {"theme": "light"}.',
    newer: "plik zapisał nowszy Saper. Zaktualizuj program, aby korzystać z całości.",
    version: '"version" musi wynosić 1.',
    noSuchSetting: (name, names) => `nie ma ustawienia ${name}. Do wyboru: ${names}.`,
    value: (name, value, expected) =>
      `"${name}" nie może mieć wartości ${value}. Poprawne to na przykład: ${expected}.`,
    noSuchAction: (name, names) => `w "keys" nie ma akcji ${name}. Do wyboru: ${names}.`,
    noSuchKey: (action, key) =>
      `"${action}" nie może mieć klawisza ${key}. Podaj znak albo nazwę, jak "space" lub "ctrl+f".`,
    keyTwice: (key, first, second) =>
      `klawisz ${key} przypisano i do "${first}", i do "${second}". Usuń jedno z nich.`,
    keyless: (action) =>
      `klawisz akcji "${action}" zajęła inna akcja. Podaj nowy albo [], jeśli ma nie mieć żadnego.`,
  },
  "zh-TW": {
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
  },
});
