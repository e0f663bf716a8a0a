import type { storedReplay as english } from "../../en/errors/stored-replay.js";

export const storedReplay: typeof english = {
  damaged: (cause) => `powtórka jest uszkodzona: ${cause}.`,
  size: "plansza ma niemożliwy rozmiar",
  layout: "układ min nie pasuje do planszy",
  cutShort: "zapis ruchu jest urwany",
  outside: "ruch wypada poza planszą",
  time: "ruch ma niemożliwy czas",
  base64: "to nie jest base64",
};
