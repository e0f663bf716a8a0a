import type { picture as english } from "../../en/errors/picture.js";

export const picture: typeof english = {
  otherFormat: (format) =>
    `${format ? `ten obraz jest w formacie ${format}, którego Saper nie czyta` : "to nie jest obraz"}. Zapisz go jako PNG, JPEG, WebP, GIF, AVIF lub TIFF.`,
  notForBrowser: (format) =>
    `ta przeglądarka nie potrafi otworzyć tego ${format ? `obrazu ${format}` : "pliku jako obrazu"}. Zapisz go jako PNG lub JPEG.`,
  readerMissing: "nie udało się wczytać czytnika obrazów. Odśwież stronę.",
  decoderMissing:
    "nie udało się wczytać biblioteki sharp, która dekoduje obrazy. Zwiększ limit pamięci, na przykład ulimit -v, albo zainstaluj Sapera ponownie z zależnościami opcjonalnymi.",
  damaged: "obraz jest uszkodzony lub niepełny. Zapisz go ponownie albo zrób nowy zrzut ekranu.",
  noMemory: "brakuje pamięci, by odczytać obraz. Przytnij go do samej planszy.",
  fileTooLarge: (mebibytes) => `obraz zajmuje ponad ${mebibytes} MiB. Przytnij go do samej planszy.`,
  tooManyPixels: (width, height, millions) =>
    `obraz ma wymiary ${width}x${height}, czyli ponad ${millions} mln pikseli. Przytnij go do samej planszy.`,
  noBoard:
    "na obrazie nie widać planszy z odkrytymi liczbami. Użyj prostego, ostrego zrzutu ekranu albo przytnij go do samej planszy.",
  boardTooLarge: (side) =>
    `plansza na obrazie jest większa niż ${side}x${side}. Przytnij obraz do potrzebnego fragmentu.`,
};
