// The table display: see display_page.py for what it is sent.

import { useCamera } from "./camera.js";
import { draw, h, words } from "./dom.js";
import { confetti, figure } from "./festive.js";
import { podium } from "./podium.js";
import { follow, keepAwake } from "./stream.js";

const SHOWN_CAPTIONS = 4;
const READING_MS = { least: 1500, letter: 45 };
const FEW_PLAYERS = 7;
const SMALLEST_FIT = 0.4;
const root = document.getElementById("table");
let page = null;
let trouble = "";
let cameraFailed = false;
// The number of the first caption that the table has not had time to read.
let unread = Infinity;
let readingTimer;
let drawing = { url: "", stages: {} };

follow("/api/display", {
  onPage(next) {
    if (drawing.failed) return location.reload();
    const newest = page?.captions.list.at(-1)?.number ?? 0;
    const news = next.captions.list.filter(({ number }) => number > newest);
    // A resumed game numbers its captions from the start.
    if (news.length || next.captions.list.at(-1)?.number < newest) readFrom(page ? news[0]?.number : undefined);
    page = next;
    loadStages(page.drawing);
    useCamera(Boolean(page.camera?.own), (failed) => redraw((cameraFailed = failed)));
    redraw();
  },
  onTrouble(now) {
    if (now) useCamera(false);
    redraw((trouble = now));
  },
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
      page.waiting && h("p", { key: "waiting", class: "clock" }, page.waiting),
      page.camera && h("p", { key: "camera", class: "clock" }, cameraFailed ? page.camera.failed : page.camera.looking),
      page.start && h("a", { key: "start", href: "/start" }, page.start),
      h("p", { key: "ears", class: `ears ${ears.state}` }, ears.text),
    ),
    h("main", { class: `fits ${page.stage.kind}` }, h("div", {}, stage(page.stage), inSetup && invitation())),
    h("aside", { class: page.players.length > FEW_PLAYERS ? "fits crowded" : "fits" }, h("div", {}, players(), !inSetup && invitation())),
    h("footer", {}, captions(), phrases()),
    confetti(page.stage.kind === "podium" && page.stage.won && page.stage.headline),
  ]);
  fit();
}

/** Nobody scrolls a television, so long texts and full tables get smaller type. */
function fit() {
  root.querySelector("aside").style.setProperty("--fit", 1);
  root.querySelectorAll(".players li").forEach(fitName);
  for (const box of root.querySelectorAll(".fits")) {
    const overflows = () => box.firstChild.offsetHeight > box.clientHeight + 1;
    shrink(box, overflows);
  }
  fitCaptions(root.querySelector(".captions"));
}

/** A long name takes both columns, and then smaller type. Only an absurd one is broken. */
function fitName(row) {
  const name = row.querySelector(".name");
  const overflows = () => name.scrollWidth > name.clientWidth;
  name.style.setProperty("--fit", 1);
  row.removeAttribute("data-long");
  if (!overflows()) return;
  row.dataset.long = "wide";
  shrink(name, overflows);
  if (overflows()) row.dataset.long = "broken";
}

/** A reply that is taller than the box is shown a boxful at a time, each for as long as it takes to read. */
function fitCaptions(box) {
  const lines = [...box.children];
  lines.forEach((line) => delete line.dataset.place);
  const due = lines.filter((line) => Number(line.dataset.number) >= unread);
  const first = due[0] ?? lines.at(-1);
  if (!first) return;
  shrink(box, () => first.offsetHeight > box.clientHeight + 1);
  let height = 0;
  const later = due.filter((line) => (height += line.offsetHeight) > box.clientHeight + 1 && line !== first);
  later.forEach((line) => (line.dataset.place = "later"));
  lines.at(-1 - later.length).dataset.place = "newest";
  if (!later.length) return;
  const letters = due.slice(0, -later.length).reduce((sum, line) => sum + line.textContent.length, 0);
  const next = () => redraw(readFrom(Number(later[0].dataset.number)));
  readingTimer ??= setTimeout(next, Math.max(READING_MS.least, letters * READING_MS.letter));
}

function readFrom(number = Infinity) {
  unread = number;
  readingTimer = void clearTimeout(readingTimer);
}

function shrink(box, overflows) {
  for (let size = 1; size >= SMALLEST_FIT; size -= 0.05) {
    box.style.setProperty("--fit", size);
    if (!overflows()) return;
  }
}

/** A game draws its own kinds of stage, with the stage.js and stage.css of its folder. */
async function loadStages(url) {
  if (url === drawing.url) return;
  const loading = (drawing = { url, stages: {} });
  document.querySelector("link.stage")?.remove();
  if (!url) return;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `${url}.css`, className: "stage" });
  const styled = new Promise((onload, onerror) => Object.assign(document.head.appendChild(link), { onload, onerror }));
  // A browser remembers a module that failed to load, until the page is loaded again.
  const [module] = await Promise.all([import(`${url}.js`), styled]).catch(() => [null]);
  if (!module) return void (loading.failed = true);
  loading.stages = module.stages;
  redraw();
}

function stage(shown) {
  const headline = shown.headline && h("p", { key: "headline", class: "headline" }, shown.headline);
  const own = { podium, ...drawing.stages }[shown.kind];
  if (own) return own(shown, headline, page);
  return [shown.icon && h("p", { key: "icon", class: "emblem", "aria-hidden": "true" }, shown.icon), headline, shown.note && h("p", { key: "note" }, shown.note)];
}

function players() {
  const row = ({ name, count, role, active, figure: own }) =>
    h("li", { key: name, class: active && "active" }, figure(own), h("span", { class: "name" }, name, role && h("small", {}, " ", role)), h("b", { key: count }, count));
  if (!page.players.length) return null;
  return h("section", { class: "players" }, h("h2", {}, page.standing), h("ul", {}, page.players.map(row)));
}

function invitation() {
  const { title, address, label, code, picture, description, small } = page.invitation;
  return h(
    "section",
    { key: "invitation", class: small ? "invitation small" : "invitation" },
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
  const lines = page.captions.list.filter(({ number }, index, all) => number >= unread || index >= all.length - SHOWN_CAPTIONS);
  const line = ({ number, speaker, text }) => h("p", { key: number, class: speaker, "data-number": number }, text);
  return h("div", { class: "captions", role: "log", "aria-label": page.captions.title }, lines.map(line));
}

function phrases() {
  const { title, list } = page.phrases;
  return h("div", { class: "phrases" }, h("h2", {}, title), h("ul", {}, list.map((text) => h("li", { key: text }, h("q", {}, text)))));
}

addEventListener("resize", redraw);
keepAwake();
