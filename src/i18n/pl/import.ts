import type { importWords as english } from "../en/import.js";
import { counted } from "./grammar.js";

const games = (count: number) => counted(count, "grę", "gry", "gier");

export const importWords: typeof english = {
  report: (name, report) =>
    `${name}: ${[
      `dodano ${games(report.added)}`,
      report.addedGuests && `w tym jako cudze: ${report.addedGuests}`,
      report.madeGuests && `oznaczone teraz jako cudze: ${report.madeGuests}`,
      report.madeOwn && `oznaczone teraz jako twoje: ${report.madeOwn}`,
      report.pointers && `gry uzupełnione o ślad myszy: ${report.pointers}`,
      report.restored && `odzyskane powtórki: ${report.restored}`,
      report.corrected && `poprawione: ${report.corrected}`,
      report.repeated && `pominięto ${counted(report.repeated, "duplikat", "duplikaty", "duplikatów")}`,
      report.known && `już w historii: ${report.known}`,
      report.removed && `wcześniej usunięte i pominięte: ${report.removed}`,
      report.records && `nowe wyniki ćwiczeń: ${report.records}`,
      report.unread && `nie odczytano ${counted(report.unread, "linii", "linii", "linii")}`,
      report.badLinks && `nie odczytano ${counted(report.badLinks, "linku", "linków", "linków")}`,
      report.failed && `nie odczytano ${counted(report.failed, "pliku", "plików", "plików")}`,
      report.others && `pominięto ${counted(report.others, "plik", "pliki", "plików")} bez gier`,
    ]
      .filter(Boolean)
      .join(", ")}.`,
  importing: (count) => `Import: ${counted(count, "gra", "gry", "gier")}`,
  stopped: "Przerwano. To, co gotowe, zostało zapisane; zaimportuj te same pliki ponownie, aby dokończyć.",
  seeStats: "Zobacz, nad czym popracować: saper stats",
  exporting: (count) => `Eksport: ${counted(count, "gra", "gry", "gier")}`,
  exported: (file, count) => `Zapisano ${games(count)} w pliku ${file}.`,
  removed: (count) => `Usunięto ${games(count)}.`,
  restored: (count) => `Przywrócono ${games(count)}.`,
  toRestore: (command) => `Aby to cofnąć: ${command}`,
};
