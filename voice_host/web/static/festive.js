// What the display and the seats both draw to make a game feel like one. None of it carries information alone.

import { h } from "./dom.js";

const CONFETTI = 28;
const COLOURS = ["#ffd23f", "#7be8bb", "#ff9e91", "#9ad7ff", "#cdb4ff"];

export function figure(shown) {
  return shown && h("span", { key: "figure", class: "figure", "aria-hidden": "true", "--colour": shown.colour }, shown.icon);
}

/** It falls once for each `occasion`, and is over within five seconds. */
export function confetti(occasion) {
  const piece = (index) =>
    h("i", { "--x": `${(index * 37) % 100}%`, "--delay": `${(index * 53) % 900}ms`, "--colour": COLOURS[index % COLOURS.length] });
  return occasion && h("div", { key: `confetti ${occasion}`, class: "confetti", "aria-hidden": "true" }, Array.from({ length: CONFETTI }, (_, index) => piece(index)));
}
