// Line icons, each one path on a 24-unit square.

import { svg } from "../core/dom.js";

/** @type {(x: number, y: number, radius: number) => string} */
const circle = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
const SPEAKER = "M3 9.5v5h4l5 4.5V5L7 9.5z";

const PATHS = {
  bolt: "M13 2.5 5 13.5h6l-1 8 9-11.5h-6z",
  book: "M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5v13",
  chart: "M4 4v16h16M7.5 15l3.5-5 3 3 5-7",
  check: "m5 12.5 4.5 4.5L19 7",
  clock: `${circle(12, 12, 9)}M12 7v5l3 2`,
  close: "M6 6l12 12M18 6 6 18",
  computer: "M5 8h14v11H5zM12 8V4.5M9 12v1.5M15 12v1.5M10 16h4M2.5 12v3M21.5 12v3",
  copy: "M9 9h11v11H9zM5.5 15H4V4h11v1.5",
  crown: "M5 18 3.5 7.5 9 12l3-6.5 3 6.5 5.5-4.5L19 18z",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M4 17v3h16v-3",
  draw: "M5 9h14M5 15h14",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  first: "M7 6v12M17 6l-6 6 6 6",
  flag: "M6 21V4c4-2 7 2.5 13 0v9.5c-6 2.5-9-2-13 0",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16m-4-4 4 4 4-4",
  folder: "M3 5.5h6.5l2 2.5H21v11H3z",
  gift: "M3.5 8h17v4h-17zM5.5 12v8.5h13V12M12 8v12.5M12 8C10 2 5 4 8 8m4 0c2-6 7-4 4 0",
  grid: "M4 4h16v16H4zM4 12h16M12 4v16",
  hint: "M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8zM10 20.5h4",
  home: "M3 11.5 12 4l9 7.5M5.5 10v10H10v-5.5h4V20h4.5V10",
  last: "M17 6v12M7 6l6 6-6 6",
  lesson: "M2 9.5 12 5l10 4.5L12 14zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9.5V15",
  link: "m9.5 14.5 5-5M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  list: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  lock: "M5 10.5h14v10H5zM8 10.5v-3a4 4 0 0 1 8 0v3M12 14.5v2",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  minus: "M5 12h14",
  more: `${circle(5, 12, 1)}${circle(12, 12, 1)}${circle(19, 12, 1)}`,
  muted: `${SPEAKER}M16 9.5l5 5m0-5-5 5`,
  next: "m9 6 6 6-6 6",
  numbers: "M10 4 8 20M16 4l-2 16M4.5 9H20M4 15h15.5",
  pause: "M8.5 5v14M15.5 5v14",
  people: `${circle(9, 8, 3.5)}M2.5 20c0-7 13-7 13 0M16 4.8a3.5 3.5 0 0 1 0 6.4M18 15c2 .7 3.5 2.3 3.5 5`,
  person: `${circle(12, 8, 4)}M4.5 20.5c0-7.5 15-7.5 15 0`,
  phone: "M7 2.5h10v19H7zM11 18h2",
  play: "M7 4.5v15L19.5 12z",
  plus: "M12 5v14M5 12h14",
  previous: "m15 6-6 6 6 6",
  print: "M7 8V3.5h10V8M7 17H3.5V8h17v9H17M7 13.5h10v7H7z",
  puzzle: "M4 8h4.5c-2-5.5 6-5.5 4 0H17v4.5c5.5-2 5.5 6 0 4V21H4v-4.5c5 2 5-6 0-4z",
  rematch: "M4 11a8 8 0 0 1 14.5-3.5M19 3v5h-5M20 13a8 8 0 0 1-14.5 3.5M5 21v-5h5",
  search: `${circle(10.5, 10.5, 6.5)}M15.5 15.5l5 5`,
  settings: `M4 7h8m5 0h3M4 17h3m5 0h8${circle(14.5, 7, 2.5)}${circle(9.5, 17, 2.5)}`,
  share: "M12 15V3.5M8 7l4-4 4 4M7.5 11H5v10h14V11h-2.5",
  sound: `${SPEAKER}M15.5 9a4.5 4.5 0 0 1 0 6M18.5 6a9 9 0 0 1 0 12`,
  speech: "M4 4.5h16V16h-9l-4.5 4v-4H4zM8 8.5h8M8 12h5",
  tablet: "M4.5 2.5h15v19h-15zM4.5 7h15M4.5 17h15",
  television: "M2.5 4.5h19v12h-19zM8 20.5h8M12 16.5v4",
  trash: "M4 7h16M9.5 7V4h5v3M6 7l1 13.5h10L18 7M10 11v6M14 11v6",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3 1 5 4 5.5M17 6h3.5c0 3-1 5-4 5.5M12 15v5m-4 0h8",
  undo: "M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.5 5.5 0 0 1 0 11H10",
  upload: "M12 15V4M7.5 8.5 12 4l4.5 4.5M4 17v3h16v-3",
  wind: "M3 9h10a2.7 2.7 0 1 0-2.6-3.4M3 13h15.5a2.7 2.7 0 1 0-2.6-3.4M3 17h9a2.3 2.3 0 1 1-2.2 3",
};

/** @typedef {keyof typeof PATHS} IconName */

/**
 * A decorative icon in the colour and size of the text around it.
 * @param {IconName} name
 */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );
}
