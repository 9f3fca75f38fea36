// A player's seat. The host sends the page as parts, with their words in place: see widgets.py.

import { draw, h, words } from "./dom.js";
import { allowSound, hasLiveCamera, live, readPhoto, runCamera, stopCamera } from "./scanner.js";
import { offerSpeaking } from "./speak.js";
import { confetti, figure } from "./festive.js";
import { follow, keepAwake } from "./stream.js";
import { announce, echoesHost, moveFocus, show, tell } from "./voice.js";

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;
const PATIENCE_MS = 8000;
const PRESENCE_MS = 6000;
const SHOWN_CAPTIONS = 3;

const root = document.getElementById("page");
let page = null;
// A page that has come while a tap is under way. It waits, so that the tap's own answer is said first.
let heldBack = null;
let lastTap = { timeStamp: -Infinity };
let lastPresence = -Infinity;

const stream = follow("/api/seat", { onPage, onTrouble, onBeat });

function onPage(next) {
  if (root.dataset.busy) heldBack = next;
  else turnTo(next);
}

function newIn(list, before) {
  const known = before.at(-1)?.[0] ?? 0;
  return list.filter(([number]) => number > known).map(([, text]) => text).join(" ");
}

/** Says the host's words, then what is for this player alone, and then their next step. */
function turnTo(next, { answer = "", withRuling = false, focus = "" } = {}) {
  const before = page;
  page = next;
  if (!answer && questionOf(page) !== questionOf(before)) show("");
  const echoes = page.captions && echoesHost(Boolean(page.voiced));
  const said = before?.captions && newIn(page.captions ?? [], before.captions);
  if (said && (echoes || withRuling)) announce(said);
  const notices = before?.captions && newIn(page.notices ?? [], before.notices ?? []);
  if (notices) {
    show(`${answer} ${notices}`.trim());
    announce(notices);
  }
  const cued = before && page.cue && page.cue !== before.cue;
  if (cued) announce(page.cue);
  if ((cued || notices) && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  redraw(before && before.title !== page.title, focus);
  offerSpeaking(page, stream.take);
  // The QR code carries the room code.
  const code = location.hash.slice(1);
  if (code) history.replaceState(null, "", location.pathname);
  if (code && !page.stamp) send({ key: "enter" }, { code });
}

function questionOf(shown) {
  return shown?.parts[0].parts[0].text;
}

function onTrouble(trouble) {
  const line = document.getElementById("connection");
  line.textContent = words[trouble] ?? "";
  line.hidden = !trouble;
  if (trouble) tell(words[trouble], true);
  else tell(words.back);
}

function onBeat() {
  if (!page?.stamp || performance.now() - lastPresence < PRESENCE_MS) return;
  lastPresence = performance.now();
  fetch("/api/here", { method: "POST" }).catch(() => {});
}

function redraw(isNewPage = false, focus = "") {
  const focused = root.contains(document.activeElement) ? document.activeElement : null;
  document.title = page.title;
  draw(document.querySelector("h1"), [figure(page.figure), page.title]);
  document.body.style.setProperty("--colour", page.figure?.colour ?? "");
  const captions = (page.captions ?? []).slice(-SHOWN_CAPTIONS);
  const parts = page.parts.map(drawn);
  const said = captions.map(([number, text]) => h("p", { key: number, class: "line" }, text));
  if (said.length) parts.splice(-1, 0, section({ key: "captions", text: words.captions }, said));
  draw(root, [...parts, confetti(page.celebrates)]);
  if (live && !document.getElementById(live.key)) {
    stopCamera();
    announce(words["camera-stopped"]);
  }
  // Whoever has just lost their control goes on from the question of the moment.
  if (isNewPage || (focused && document.activeElement !== focused)) {
    const stays = !isNewPage && focused.isConnected;
    const next = document.getElementById(focus) ?? document.getElementById("question");
    moveFocus(stays ? focused : next, stays);
  }
}

/** Whether it counted. */
async function send({ key, kind, then }, values = {}) {
  // A second press of a button is a slip, but the next number or scan is meant.
  if (root.dataset.busy && kind !== "scanner") return false;
  while (root.dataset.busy) await new Promise((resume) => setTimeout(resume, 50));
  let outcome = {};
  root.dataset.busy = key;
  const entering = key === "enter";
  const abort = new AbortController();
  setTimeout(() => abort.abort(), PATIENCE_MS);
  try {
    const response = await fetch(entering ? "/api/enter" : "/api/tap", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(entering ? values : { key, stamp: page.stamp, values }),
      signal: abort.signal,
    });
    const { message, update } = await response.json();
    if (update) stream.take(update);
    // What a scanned card is means little without the ruling on it.
    outcome = { answer: message, withRuling: Boolean(message) && kind === "scanner", focus: response.ok && then };
    if (message) tell(message, !response.ok);
    else show("");
    if (entering && response.ok) stream.connect();
    return response.ok;
  } catch {
    tell(words["not-sent"], true);
    stream.connect();
    return false;
  } finally {
    delete root.dataset.busy;
    const next = heldBack;
    heldBack = null;
    if (next) turnTo(next, outcome);
  }
}

/** The second half of a double tap would land on whatever the first has put there. */
function isDoubled(event) {
  if (!event.detail) return false;
  const near = Math.hypot(event.screenX - lastTap.screenX, event.screenY - lastTap.screenY) < DOUBLE_TAP_PIXELS;
  const doubled = near && event.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS;
  lastTap = event;
  return doubled;
}

async function submit(event, part) {
  event.preventDefault();
  const form = event.currentTarget;
  const values = Object.fromEntries(part.fields.map((field) => [field.key, form.elements[field.key].value]));
  // Someone who cannot see the field would type the next number behind a refused one.
  for (const input of form.querySelectorAll("[inputmode=numeric]")) input.value = "";
  if (await send(part, values)) return part.kind === "scanner" || form.reset();
  // Refused words can be mended, or typed over.
  if (document.activeElement.form === form) document.activeElement.select?.();
}

function idOf(key) {
  return key.replace(/\s/g, "_");
}

function section(part, children) {
  const id = `${part.key}-title`;
  return h("section", { id: part.key, class: part.style, "aria-labelledby": id }, h("h2", { id }, part.text), children);
}

function button(part, onclick) {
  const icon = part.url
    ? h("img", { src: part.url, alt: "", class: "icon" })
    : part.icon && h("span", { class: "icon", "aria-hidden": "true" }, part.icon);
  const properties = { id: idOf(part.key), class: `${part.kind} ${part.style ?? ""}`, "aria-label": part.name };
  return h("button", { ...properties, type: "button", onclick }, icon, h("span", { key: "text" }, part.text));
}

function field(part, { key, label, kind, options, initial }) {
  const id = `${part.key}-${key}`;
  const choices = options?.map(([value, text]) => h("option", { key: value, value: String(value), selected: String(value) === initial }, text));
  const typed = { type: "text", inputmode: kind === "number" && "numeric", autocomplete: "off", maxlength: 400 };
  if (kind === "number") typed.onfocus = ({ target }) => target.select();
  const input = choices ? h("select", { id, name: key }, choices) : h("input", { id, name: key, ...typed });
  return h("div", { key, class: "field" }, h("label", { for: id }, label), input);
}

function form(part, label) {
  const properties = { key: part.key, onsubmit: (event) => submit(event, part) };
  const button = h("button", { id: `${part.key}-send`, class: "button main" }, label);
  return h("form", properties, part.fields.map((each) => field(part, each)), button);
}

function scanner(part) {
  const onCode = (code) => send(part, { code });
  const running = live?.key === part.key;
  const switchCamera = () => {
    allowSound();
    if (!running) return runCamera(part, onCode, redraw);
    stopCamera();
    redraw();
    tell(words["camera-stopped"]);
  };
  const camera = { kind: "button", key: `${part.key}-camera`, text: running ? words["camera-off"] : words.camera };
  const photo = { id: `${part.key}-photo`, type: "file", accept: "image/*", capture: "environment" };
  return h(
    "fieldset",
    { id: part.key, class: "scanner" },
    h("legend", {}, h("h3", {}, part.text)),
    hasLiveCamera && button(camera, switchCamera),
    running && h("video", { id: "viewfinder", playsinline: true, "aria-hidden": "true" }),
    h(
      "label",
      { key: "photo", class: "button photo" },
      h("input", { ...photo, onclick: allowSound, onchange: ({ target }) => readPhoto(part, target, onCode) }),
      words.photo,
    ),
    part.style !== "all" && form(part, part.name),
  );
}

function drawn(part) {
  const id = idOf(part.key);
  const inner = (part.parts ?? []).map(drawn);
  switch (part.kind) {
    case "text":
      return h("p", { id, class: part.style, tabindex: id === "question" && -1 }, figure(part.figure), part.text);
    case "picture":
      return h("img", { id, src: part.url, alt: part.text ?? "", class: "picture" });
    case "link":
      return h("a", { id, href: part.url }, part.text);
    case "reader":
      return button(part, () => tell(part.says));
    case "button":
      return button(part, (event) => isDoubled(event) || send(part));
    case "form":
      return form(part, part.text);
    case "scanner":
      return scanner(part);
    case "row":
      return h("div", { key: id, class: `row ${part.style ?? ""}` }, inner);
    case "fold":
      return h("details", { key: id }, h("summary", { id }, part.text), h("div", { class: "folded" }, inner));
    default:
      return section(part, inner);
  }
}

// A key that is held down would press its button over and over.
root.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
addEventListener("keydown", (event) => event.key === "Escape" && show(""));
addEventListener("hashchange", stream.connect);
const shelf = document.getElementById("shelf");
document.getElementById("message").addEventListener("click", () => show(""));
// The message at the foot of the screen must not cover whatever has the focus.
new ResizeObserver(() => {
  document.documentElement.style.setProperty("--shelf", `${shelf.offsetHeight}px`);
  if (document.activeElement.matches(":focus-visible")) document.activeElement.scrollIntoView({ block: "nearest" });
}).observe(shelf);
keepAwake();
