// The middle of the display in Story: see pages.py for what it is sent.

import { h } from "/static/dom.js";

export const stages = {
  story: (stage, headline) => [
    stage.card && storyCard(stage.card),
    h("div", { key: "turn", class: "turn" }, headline, stage.fitting && fitting(stage)),
  ],
};

function painted(colour) {
  return { "--paint": colour.paint, "--ink": colour.ink };
}

function storyCard(card) {
  const picture = card.picture
    ? h("img", { src: card.picture, alt: card.description })
    : card.description
      ? h("p", { class: "description" }, card.description)
      : h("img", { src: card.shape, alt: "", class: "plain" });
  const label = h("figcaption", {}, h("img", { src: card.shape, alt: "" }), h("span", {}, card.name), h("b", {}, card.number));
  return h("figure", { key: "card", ...painted(card) }, picture, label);
}

function fitting({ next, fitting, stock }) {
  const chip = (colour) => h("li", { key: colour.name }, h("img", { src: colour.shape, alt: "" }), colour.name);
  return [h("h2", { key: "next" }, next), h("ul", { key: "colours" }, fitting.map(chip)), h("p", { key: "stock", class: "stock" }, stock)];
}
