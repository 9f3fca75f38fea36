// The middle of the display in Bubbles: see stage.py for what it is sent.

import { h } from "/static/dom.js";

export const stages = {
  bubbles: (stage, headline, page) => [
    ...stage.bubbles.map((pieces, place) => bubble(pieces, place, page.gap)),
    stage.fills?.length > 0 && h("ol", { key: "fills" }, stage.fills.map(fill)),
    headline,
  ],
  result: (stage, headline) => [
    ...stage.fills.map((text, place) => bubble([text], place, "", stage.ranks[place])),
    h("p", { key: "awards", class: "awards" }, stage.awards),
    headline,
  ],
};

function bubble(pieces, place, blank, rank) {
  const gap = h("span", { class: "gap" }, h("span", { class: "unseen" }, blank));
  const style = rank && place ? "bubble second" : "bubble";
  return h("p", { key: `bubble-${place}`, class: style }, badge(rank), pieces.flatMap((text) => [gap, text]).slice(1));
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
