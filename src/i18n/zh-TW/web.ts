import type { web as english } from "../en/web.js";

export const web: typeof english = {
  close: "關閉",
  cancel: "取消",
  notLoaded: "無法載入這個頁面。請檢查連線後重新整理。",
  board: {
    name: "地雷區",
    faces: {
      covered: "未翻開",
      empty: "空白",
      flag: "旗子",
      mine: "地雷",
      exploded: "爆炸的地雷",
      "wrong-flag": "插錯的旗子",
    },
    marks: {
      start: "從這裡開始",
      clue: "看這個數字",
      safe: "安全",
      mine: "確定是地雷",
      known: "先前找到的地雷",
      wrong: "插錯了",
      guess: "最好的猜法",
      played: "實際走的一步",
      wasted: "多餘的點擊",
      doubted: "可能插錯了",
      question: "問號",
    },
    risk: (percent) => `是地雷的機率 ${percent}%`,
    opened: (count) => `翻開了 ${count} 格。`,
    zoomWhole: "顯示整個盤面",
  },
  flagMode: "插旗模式",
  showWhere: "在哪裡",
  showWhy: "為什麼",
  step: (step, of) => `解說 ${step}/${of}`,
  oddsMeaning: "每個沒翻開的格子都標著它是地雷的機率（百分比）。",
  share: {
    link: "這個盤面的連結",
    copy: "複製",
    copied: "已複製。",
    copyYourself: "文字已選取，請按 Ctrl+C 複製。",
    localLink: "這個連結只能在這台電腦上開啟。要分享盤面，請傳送代碼。",
  },
  chooser: {
    open: "開啟",
    saved: "繼續已儲存的遊戲",
    codeOrLink: "盤面代碼或連結",
    file: "開啟重播檔或盤面檔…",
    drop: "放開即可開啟檔案",
  },
  replay: {
    timeline: "時間軸",
    position: (made, of) => `第 ${made} 步，共 ${of} 步`,
    play: "播放",
    back: "上一步",
    forward: "下一步",
    missing: "你的紀錄裡沒有這一局，或是沒有留下它的步驟。",
  },
  history: {
    unread: (cause) => `無法讀取歷史紀錄：${cause}`,
    waiting: (count, cause) =>
      `有 ${count} 局還無法加入歷史紀錄。資料都還在，瀏覽器會繼續嘗試。原因：${cause}`,
    storageFull: "瀏覽器的儲存空間已滿，請釋出一些空間。",
  },
  settings: {
    holdTime: "長按插旗的時間",
    milliseconds: (ms) => `${ms} 毫秒`,
    addKey: (action) => `新增按鍵：${action}`,
    removeKey: (key, action) => `移除 ${key}：${action}`,
    keyless: (action) => `這是「${action}」唯一的按鍵，現在它沒有按鍵了。`,
    pressKey: "請按一個鍵…",
    resetKeys: "還原預設按鍵",
    space: "空白鍵",
    notKept: (cause) => `設定無法儲存，只會保留到關閉頁面為止：${cause}`,
  },
  help: {
    rules: {
      title: "規則",
      lines: [
        "找到地雷就插旗。數字的旗子插滿後，一個動作就能翻開其餘的鄰格，這叫「連開」。",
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
        "按鍵作用在滑鼠指標所在的格子；改用按鍵移動後，則作用在游標所在的格子。",
        "數字周圍未翻開的格子必定都是地雷時，在數字上按插旗鍵就能全部插旗。",
        "Shift 加方向鍵一次移動五格，Esc 會收起提示，或離開覆盤與本頁。",
        "覆盤時，左右鍵可以逐步檢視，上下鍵調整速度，「下一個」和「上一個」格子的按鍵可以在錯誤之間跳轉。",
      ],
    },
    changeKeys: "變更按鍵",
  },
};
