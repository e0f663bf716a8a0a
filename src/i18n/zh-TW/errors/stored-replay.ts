import type { storedReplay as english } from "../../en/errors/stored-replay.js";

export const storedReplay: typeof english = {
  damaged: (cause) => `重播已損毀：${cause}。`,
  size: "盤面大小不可能成立",
  layout: "地雷分布與盤面不符",
  cutShort: "有一步的紀錄不完整",
  outside: "有一步落在盤面之外",
  time: "有一步的時間不可能成立",
  base64: "內容不是 base64",
};
