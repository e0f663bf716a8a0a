import type { settings as english } from "../../en/errors/settings.js";

export const settings: typeof english = {
  notJson: (line) =>
    `${line ? `linia ${line}` : "plik"} nie jest poprawnym JSON-em. Sprawdź przecinki i cudzysłowy.`,
  notAnObject: 'plik musi zawierać jeden obiekt, na przykład {"theme": "light"}.',
  newer: "ten plik pochodzi z nowszego Sapera. Zaktualizuj program, aby korzystać z całości.",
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
};
