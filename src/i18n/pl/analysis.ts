import type { AnalysisWords } from "../en/analysis.js";

export const analysis: AnalysisWords = {
  read: (size) => `Odczytana pozycja, ${size}:`,
  unsure: (cells) =>
    `Niepewne pola: ${cells}. Porównaj je z obrazem; aby coś poprawić, zapisz te wiersze jako tekst.`,
  seemsCutOff: (sides) => `Wygląda na to, że obraz ucina planszę. Jeśli tak, dodaj --cut-off ${sides}.`,
  continued:
    "Z każdej uciętej strony resztę planszy zastępuje rząd zakrytych pól, a liczba min nie jest brana pod uwagę.",
};
