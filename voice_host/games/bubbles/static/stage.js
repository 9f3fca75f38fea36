// The middle of the display in Bubbles: see stage.py for what it is sent.

import { h } from "/static/dom.js";
import { figure } from "/static/festive.js";

export const stages = {
  bubbles: (stage, headline, page) => [
    ...stage.bubbles.map((pieces, place) => bubble(pieces, place, page.gap, "", stage.punchline)),
    stage.fills?.length > 0 && h("ol", { key: "fills" }, stage.fills.map(fill)),
    headline,
  ],
  result: (stage, headline) => [
    ...stage.fills.map((text, place) => bubble([text], place, "", stage.ranks[place])),
    stage.figures && h("div", { key: "figures", class: "scorers" }, stage.figures.map((each) => h("span", {}, figure(each)))),
    h("p", { key: "awards", class: "awards" }, stage.awards),
    headline,
  ],
};

function bubble(pieces, place, blank, rank, punchline) {
  const gap = h("span", { class: "gap" }, h("span", { class: "unseen" }, blank));
  const style = rank && place ? "bubble second" : "bubble";
  return h("p", { key: `bubble-${place}`, class: style }, badge(rank), pieces.flatMap((text) => [gap, ...marked(text, punchline)]).slice(1));
}

/** The card's words stand out from the bubble's. */
function marked(text, words) {
  const start = words ? text.toLowerCase().indexOf(words.toLowerCase()) : -1;
  if (start < 0) return [text];
  const end = start + words.length;
  return [text.slice(0, start), h("span", { class: "punchline" }, text.slice(start, end)), text.slice(end)];
}

function badge(rank) {
  return rank && h("small", { key: "rank", class: "rank" }, rank, " ");
}

function fill({ place, icon, text, chosen, rank, second }) {
  return h(
    "li",
    { key: place, value: place, class: chosen && (second ? "chosen second" : "chosen"), "aria-current": chosen && "true" },
    h("b", {}, place),
    icon && h("span", { key: "icon", class: "icon", "aria-hidden": "true" }, icon),
    h("span", { key: "text" }, badge(rank), text),
  );
}
