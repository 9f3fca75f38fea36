// The table display: see display_page.py for what it is sent.

import { draw, h, words } from "./dom.js";
import { follow, keepAwake } from "./stream.js";

const SHOWN_CAPTIONS = 4;
const FEW_PLAYERS = 7;
const SMALLEST_FIT = 0.4;
const root = document.getElementById("table");
let page = null;
let trouble = "";

follow("/api/display", {
  onPage: (next) => redraw((page = next)),
  onTrouble: (now) => redraw((trouble = now)),
  onRefusal: () => location.reload(),
});

function redraw() {
  if (!page) return;
  const inSetup = page.stage.kind === "setup";
  const ears = trouble ? { state: "trouble", text: words[trouble] } : page.ears;
  draw(root, [
    h(
      "header",
      {},
      h("h1", {}, page.title),
      page.clock && h("p", { key: "clock", class: "clock" }, page.clock),
      h("p", { key: "ears", class: `ears ${ears.state}` }, ears.text),
    ),
    h("main", { class: `fits ${page.stage.kind}` }, h("div", {}, stage(page.stage), inSetup && invitation())),
    h("aside", { class: page.players.length > FEW_PLAYERS ? "fits crowded" : "fits" }, h("div", {}, players(), !inSetup && invitation())),
    h("footer", {}, captions(), phrases()),
  ]);
  fit();
}

/** Nobody scrolls a television, so long texts and full tables get smaller type. */
function fit() {
  for (const box of root.querySelectorAll(".fits")) {
    const overflows = () => box.firstChild.offsetHeight > box.clientHeight + 1;
    shrink(box, overflows);
  }
  const captions = root.querySelector(".captions");
  if (captions?.lastChild) shrink(captions, () => captions.lastChild.offsetHeight > captions.clientHeight + 1);
}

function shrink(box, overflows) {
  for (let size = 1; size >= SMALLEST_FIT; size -= 0.05) {
    box.style.setProperty("--fit", size);
    if (!overflows()) return;
  }
}

function stage(shown) {
  const headline = shown.headline && h("p", { key: "headline", class: "headline" }, shown.headline);
  switch (shown.kind) {
    case "bubbles":
      return [...shown.bubbles.map(bubble), shown.fills?.length > 0 && h("ol", { key: "fills" }, shown.fills.map(fill)), headline];
    case "result":
      return [...shown.fills.map((text, place) => bubble([text], place)), h("p", { key: "awards", class: "awards" }, shown.awards), headline];
    case "story":
      return [shown.card && storyCard(shown.card), h("div", { key: "turn", class: "turn" }, headline, shown.fitting && fitting(shown))];
    default:
      return [shown.icon && h("p", { key: "icon", class: "emblem", "aria-hidden": "true" }, shown.icon), headline, shown.note && h("p", { key: "note" }, shown.note)];
  }
}

function bubble(pieces, place) {
  const gap = h("span", { class: "gap" }, h("span", { class: "unseen" }, page.gap));
  return h("p", { key: `bubble-${place}`, class: "bubble" }, pieces.flatMap((text) => [gap, text]).slice(1));
}

function fill({ place, icon, text, chosen }) {
  return h(
    "li",
    { key: place, value: place, class: chosen && "chosen", "aria-current": chosen && "true" },
    h("b", {}, place),
    icon && h("span", { key: "icon", class: "icon", "aria-hidden": "true" }, icon),
    h("span", { key: "text" }, text),
  );
}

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

function players() {
  const row = ({ name, count, role, active }) =>
    h("li", { key: name, class: active && "active" }, h("span", {}, name, role && h("small", {}, " ", role)), h("b", {}, count));
  if (!page.players.length) return null;
  return h("section", { class: "players" }, h("h2", {}, page.standing), h("ul", {}, page.players.map(row)));
}

function invitation() {
  const { title, address, label, code, picture, description } = page.invitation;
  return h(
    "section",
    { key: "invitation", class: "invitation" },
    h("img", { src: picture, alt: description }),
    h(
      "div",
      {},
      h("h2", {}, h("a", { href: "/seat" }, title)),
      h("p", { class: "address" }, address),
      h("p", {}, `${label} `, h("b", {}, code)),
    ),
  );
}

function captions() {
  const lines = page.captions.list.slice(-SHOWN_CAPTIONS);
  const line = ({ number, speaker, text }) => h("p", { key: number, class: speaker }, text);
  return h("div", { class: "captions", role: "log", "aria-label": page.captions.title }, lines.map(line));
}

function phrases() {
  const { title, list } = page.phrases;
  return h("div", { class: "phrases" }, h("h2", {}, title), h("ul", {}, list.map((text) => h("li", { key: text }, h("q", {}, text)))));
}

addEventListener("resize", fit);
keepAwake();
