/** Strokes on a 24-unit square. */
const PATHS = {
  board: "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
  cap: "M2.5 9.5L12 5l9.5 4.5L12 14zM6.5 12v4.5c3 2.7 8 2.7 11 0V12M21.5 9.5V15",
  trophy:
    "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4v1.5A3.5 3.5 0 0 0 7.2 11M17 6h3v1.5a3.5 3.5 0 0 1-3.2 3.5M12 15v5M8 20h8",
  chart: "M5 20v-7M12 20V4M19 20V9",
  sliders: "M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M5 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  help: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.4-1.2 1-1.2 1.8M12 16.8v.1",
  flag: "M7 21V3.5l12 5-12 5",
  clock: "M4 13.5a8 8 0 1 0 16 0 8 8 0 1 0-16 0M12 9.5v4l2.5 1.5M10 2.5h4",
  again: "M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 3.5v5h-5",
  bulb: "M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zM10 21h4",
  percent:
    "M18.5 5.5l-13 13M4.5 7a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M14.5 17a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  undo: "M8 4.5l-4.5 4.5L8 13.5M4 9h11a5.5 5.5 0 0 1 0 11h-4",
  redo: "M16 4.5l4.5 4.5-4.5 4.5M20 9H9a5.5 5.5 0 0 0 0 11h4",
  text: "M5 6h14M5 12h14M5 18h9",
  scan: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M8 11.5a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M14 14l2.5 2.5",
  pause: "M8.5 5v14M15.5 5v14",
  play: "M8 5l11 7-11 7z",
  lens: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5l5 5",
  share: "M12 15V3.5M8 7l4-4 4 4M7 11H5v9.5h14V11h-2",
  download: "M12 4v11M8 11.5l4 4 4-4M5 20h14",
  upload: "M12 15.5v-11M8 8l4-4 4 4M5 20h14",
  bin: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  down: "M7 10l5 5 5-5",
  left: "M14.5 6l-6 6 6 6",
  right: "M9.5 6l6 6-6 6",
  first: "M17 6l-6 6 6 6M7 6v12",
  last: "M7 6l6 6-6 6M17 6v12",
  earlier: "M12 6l-6 6 6 6M18.5 6l-6 6 6 6",
  later: "M12 6l6 6-6 6M5.5 6l6 6-6 6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  dots: "M4.3 12a.7.7 0 1 0 1.4 0 .7.7 0 1 0-1.4 0M11.3 12a.7.7 0 1 0 1.4 0 .7.7 0 1 0-1.4 0M18.3 12a.7.7 0 1 0 1.4 0 .7.7 0 1 0-1.4 0",
  calendar: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
  sound: "M3.5 9.5v5H7l5 4v-13l-5 4zM15.5 9a4.3 4.3 0 0 1 0 6M18.3 6.2a8.3 8.3 0 0 1 0 11.6",
  silence: "M3.5 9.5v5H7l5 4v-13l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  flame:
    "M12 2.5c.6 4.3 6.5 6.8 6.5 12.5a6.5 6.5 0 0 1-13 0c0-2.3 1.1-4 2.4-5.3.2 1.4.8 2.3 1.7 2.7C9.2 8.5 10 5 12 2.5z",
  bolt: "M13.5 2.5L5 13.5h6l-1 8 9-11.5h-6.2z",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon ${name}-icon`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
