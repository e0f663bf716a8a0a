import type { link as english } from "../../en/errors/link.js";
import { counted } from "../grammar.js";

export const link: typeof english = {
  title: "link do gry",
  numbered: (number) => `link ${number}`,
  damaged: "ten link do gry jest ucięty albo ma literówkę. Skopiuj cały link jeszcze raz.",
  newer: "ten link do gry pochodzi z nowszego Sapera. Zaktualizuj Sapera, aby go otworzyć.",
  severalLinks:
    'jest tu kilka linków do gier. Podaj jeden albo zapisz wszystkie przez "saper history import".',
  linkTooLong: "to ponad 64 KiB, a link do gry nie może być dłuższy.",
  chatTooLong: "ten tekst ma ponad 32 MiB, a w dłuższych nie szuka się linków. Podziel go na części.",
  gameTooLong: "ta gra jest za długa na link, który mieści najwyżej 64 KiB. Wyślij ją jako plik.",
  nameTooLong: (most) =>
    `imię w linku może mieć najwyżej ${counted(most, "znak", "znaki", "znaków")}. Wybierz krótsze.`,
  fairRace:
    "grę w trybie uczciwym można obejrzeć, ale nie można się w niej ścigać, bo miny zmieniały w niej miejsce.",
  puzzleTooHard: "ta pozycja jest za duża, by ją dokładnie sprawdzić, więc nie może być zagadką.",
  puzzleIsPart: "ta pozycja to tylko fragment planszy, więc nie może być zagadką. Otwórz ją w Analizie.",
  puzzleIsDone: "w tej pozycji nie ma już czego odkryć, więc nie może być zagadką.",
  badSite: (text) =>
    `SAPER_SITE ma wartość ${text}. Podaj adres strony, na przykład https://example.org/saper/.`,
};
