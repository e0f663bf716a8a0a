import type { pages as english } from "../en/pages.js";

export const pages: typeof english = {
  aboutPages: {
    analysis: "在別的踩地雷卡住了？貼上截圖就能得到提示。",
    statistics: "看看自己進步多少，還有哪裡可以加強。",
    settings: "語言、外觀、音效與按鍵。",
    help: "規則，以及用滑鼠、手指或鍵盤的玩法。",
  },
  share: {
    link: "這個盤面的連結",
    copy: "複製",
    copied: "已複製。",
    copyYourself: "文字已選取，請按 Ctrl+C 複製。",
    localLink: "這個連結只能在這台電腦上開啟。要分享盤面，請傳送代碼。",
  },
  replay: {
    timeline: "時間軸",
    position: (made, of) => `已走 ${made} 步，共 ${of} 步`,
    pauses: "長條：每一步花的時間",
    play: "播放",
    back: "上一步",
    forward: "下一步",
    missing: "你的紀錄裡沒有這一局，或是沒有留下重播。",
  },
  settings: {
    look: "外觀",
    looks: { modern: "現代", classic: "經典", contrast: "高對比" },
    display: "畫面顯示",
    moves: "操作",
    vibration: "震動",
    holdTime: "長按插旗的時間",
    milliseconds: (ms) => `${ms} 毫秒`,
    addKey: (action) => `新增按鍵：${action}`,
    removeKey: (key, action) => `移除 ${key}：${action}`,
    keyTaken: (key, action, keysLeft) =>
      `${key} 原本是「${action}」的按鍵，${keysLeft ? `現在它還有 ${keysLeft}` : "現在它沒有按鍵了"}。`,
    pressKey: "請按一個鍵…",
    resetKeys: "還原預設按鍵",
  },
  help: {
    rules: {
      title: "規則",
      lines: [
        "找到地雷就插旗。數字的旗子插滿後，一個動作就能翻開周圍其餘的格子，這叫「連開」。",
        "用了提示、機率或復原，這局就不列入最佳成績。",
        "3BV 代表盤面的工作量：不插旗清完它最少要點幾下。",
      ],
    },
    improve: {
      title: "如何進步",
      lines: [
        "「學習」裡有課程和簡短的練習。輸了之後，選「告訴我為什麼」，再練習那一步。",
        "在別的踩地雷卡關了？把截圖貼上或拖到任何一頁就行。",
        "「統計」會告訴你哪個定式最拖慢你。其他程式的重播檔可以在「歷史紀錄」匯入。",
      ],
    },
    mouse: {
      lines: [
        "按左鍵翻開格子，按右鍵插旗。",
        "數字的旗子插滿後，點它就能翻開周圍。同時按左右鍵或按中鍵也可以。",
        "按住 Ctrl 再轉動滾輪可以縮放。",
      ],
    },
    touch: {
      title: "觸控",
      lines: [
        "輕點是翻開，長按是插旗，插旗模式會把兩者對調。數字的旗子插滿後，輕點它就能翻開周圍。",
        "數字周圍未翻開的格子必定都是地雷時，長按數字就能全部插旗。",
        "拖曳可以移動大盤面，兩指開合可以縮放。",
      ],
    },
    keyboard: {
      title: "鍵盤",
      lines: [
        "按鍵作用在滑鼠指標所在的格子；改用方向鍵移動後，則作用在框起來的格子。",
        "數字周圍未翻開的格子必定都是地雷時，在數字上按插旗鍵就能全部插旗。",
        "Shift 加方向鍵一次移動五格，Esc 會收起提示，或離開覆盤與本頁。",
        "覆盤時，左右鍵可以逐步檢視，上下鍵調整速度，「下一個」和「上一個」格子的按鍵可以跳到各個失誤。",
      ],
    },
    changeKeys: "變更按鍵",
  },
};
