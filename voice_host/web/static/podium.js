// The end of any game on the display: three steps, and everyone else beneath them.

import { h } from "./dom.js";
import { figure } from "./festive.js";

const STEPS = 3;
// The best stands in the middle.
const ORDER = [2, 1, 3];

export function podium(stage, headline) {
  const top = stage.ranking.slice(0, STEPS);
  const others = stage.ranking.slice(STEPS);
  return [
    headline,
    h("ol", { key: "steps", class: "ranking" }, top.map(step)),
    others.length > 0 && h("ol", { key: "others", class: "ranking others", start: STEPS + 1 }, others.map(other)),
  ];
}

function step(rank, index) {
  const height = 6.4 - 1.5 * Math.min(rank.place - 1, STEPS - 1);
  const style = { "--colour": rank.figure.colour, "--height": height, "--order": ORDER[index] };
  return h(
    "li",
    { key: rank.name, class: rank.revealed ? "step" : "step unrevealed", ...style },
    figure(rank.figure),
    h("strong", {}, rank.name),
    rank.title && h("small", { key: "title" }, rank.title),
    h("span", { key: "block", class: "block" }, h("b", {}, rank.place), rank.count),
  );
}

function other(rank) {
  const facts = [rank.title, rank.count].filter(Boolean).join(", ");
  return h("li", { key: rank.name, class: !rank.revealed && "unrevealed" }, `${rank.place}.`, figure(rank.figure), h("strong", {}, rank.name), h("small", {}, facts));
}
