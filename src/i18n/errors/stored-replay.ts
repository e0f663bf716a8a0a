const en = {
  damaged: (cause: string) => `the replay is damaged: ${cause}.`,
  size: "its board has an impossible size",
  layout: "its layout does not fit its board",
  cutShort: "a move is cut short",
  outside: "a move is outside its board",
  time: "a move has an impossible time",
  base64: "it is not base64",
};

const pl: typeof en = {
  damaged: (cause) => `powtórka jest uszkodzona: ${cause}.`,
  size: "plansza ma niemożliwy rozmiar",
  layout: "układ min nie pasuje do planszy",
  cutShort: "zapis ruchu jest urwany",
  outside: "ruch wypada poza planszą",
  time: "ruch ma niemożliwy czas",
  base64: "to nie jest base64",
};

const zh: typeof en = {
  damaged: (cause) => `重播已損毀：${cause}。`,
  size: "盤面大小不可能成立",
  layout: "地雷分布與盤面不符",
  cutShort: "有一步的紀錄不完整",
  outside: "有一步落在盤面之外",
  time: "有一步的時間不可能成立",
  base64: "內容不是 base64",
};

export const storedReplayErrors = { en, pl, "zh-TW": zh };
