// The start page: see start_page.py for what it is sent.

import { draw, h, words } from "./dom.js";
import { echoesHost, tell } from "./voice.js";

const root = document.getElementById("page");
const back = new URLSearchParams(location.search).has("seat") ? "/seat" : "/";
let page = null;

async function load(chosen = {}) {
  const response = await fetch("/api/start").catch(() => null);
  if (response?.status === 401) return location.assign("/seat");
  if (!response?.ok) return tell(words.offline, true);
  // What has been filled in stays.
  page = { ...(await response.json()), game: chosen.game ?? page?.game };
  page.game ??= page.first_game;
  redraw();
  document.getElementById("game").value = page.game;
  if (chosen.deck) document.getElementById(`deck-${page.game}`).value = chosen.deck;
}

/** The response, if the host has done it. Otherwise it tells why not. */
async function post(path, body) {
  if (root.dataset.busy) return null;
  root.dataset.busy = path;
  try {
    const response = await fetch(`/api/start/${path}`, { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) });
    if (response.ok) return response;
    if (response.status === 401) location.assign("/seat");
    tell((await response.json()).message, true);
    await load();
  } catch {
    tell(words["not-sent"], true);
  } finally {
    delete root.dataset.busy;
  }
  return null;
}

async function begin(event) {
  event.preventDefault();
  const game = page.games.find(({ name }) => name === page.game);
  const value = (id) => {
    const input = document.getElementById(id);
    return input?.type === "checkbox" ? input.checked : input?.value;
  };
  const choice = {
    game: game.name,
    language: value("language"),
    players: value("players"),
    deck: value(`deck-${game.name}`),
    options: Object.fromEntries(game.options.map(({ name }) => [name, value(`${game.name}-${name}`)])),
    keepsake: value("keepsake"),
    leaves: page.leaves,
  };
  if (await post("game", choice)) location.assign(back);
}

async function resume(id) {
  if (await post("resume", { id, leaves: page.leaves })) location.assign(back);
}

async function upload(event) {
  event.preventDefault();
  const form = event.currentTarget;
  const files = [...form.elements.file.files];
  const body = new Blob(files);
  if (!files.length) return tell(page.labels["no-file"], true);
  if (body.size > page.most_bytes) return tell(page.labels["too-large"], true);
  const query = new URLSearchParams(files.flatMap(({ name, size }) => [["name", name], ["size", size]]));
  tell(page.labels.uploading);
  const answer = await (await post(`deck?${query}`, body))?.json();
  if (!answer) return;
  form.reset();
  await load(answer);
  tell(answer.message);
}

async function print(id) {
  const query = new URLSearchParams({ paper: document.getElementById("paper").value });
  if (document.getElementById("large").checked) query.set("large", "");
  tell(page.labels.printing);
  const response = await post(`print/${id}?${query}`, {});
  if (!response) return;
  const link = document.createElement("a");
  link.download = decodeURIComponent(response.headers.get("content-disposition").split("''")[1]);
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  tell(page.labels.printed);
}

async function forget() {
  const answer = await (await post("forget", {}))?.json();
  if (!answer) return;
  await load();
  tell(answer.message);
}

function section(id, title, ...children) {
  return h("section", { id, "aria-labelledby": `${id}-title` }, h("h2", { id: `${id}-title` }, title), children.flat());
}

function field(id, label, input) {
  return h("div", { key: id, class: "field" }, h("label", { for: id }, label), input);
}

function select(id, label, options, chosen, onchange) {
  const choices = options.map(([value, text]) => h("option", { key: value, value, selected: value === chosen }, text));
  return field(id, label, h("select", { id, onchange }, choices));
}

function typed(id, label, value, properties) {
  return field(id, label, h("input", { id, type: "text", value, autocomplete: "off", ...properties }));
}

function box(id, label, checked) {
  return h("label", { class: "switch", key: id }, h("input", { type: "checkbox", id, checked }), label);
}

function button(id, label, onclick, style = "") {
  return h("button", { id, type: onclick ? "button" : "submit", class: `button ${style}`, onclick }, label);
}

function gameForm() {
  const { labels, games } = page;
  const game = games.find(({ name }) => name === page.game);
  const option = ({ name, label, value }) =>
    typeof value === "boolean"
      ? box(`${game.name}-${name}`, label, value)
      : typed(`${game.name}-${name}`, label, value, { inputmode: "decimal", maxlength: 12 });
  const switchGame = ({ target }) => redraw((page.game = target.value));
  return h(
    "form",
    { key: "form", onsubmit: begin },
    select("game", labels.game, games.map(({ name, title }) => [name, title]), page.game, switchGame),
    typed("players", labels.players, page.players, { maxlength: 1000, "aria-describedby": "players-note" }),
    h("p", { id: "players-note", class: "quiet" }, labels["players-note"]),
    select("language", labels.language, page.languages, page.language),
    game.decks.length > 0 && select(`deck-${game.name}`, labels.deck, game.decks, game.deck),
    game.options.map(option),
    game.has_keepsake && box("keepsake", labels.keepsake, page.keepsake),
    button("begin", labels.begin, undefined, "main"),
  );
}

function redraw() {
  const { labels } = page;
  const orElse = (parts, note) => (parts.length ? parts : h("p", { class: "quiet" }, note));
  const keepsakes = page.keepsakes.flatMap(({ id, read, download }) => [
    h("a", { id: `read-${id}`, href: `/keepsake/${id}` }, read),
    h("a", { id: `download-${id}`, href: `/keepsake/${id}?download` }, download),
  ]);
  const usesLetter = /-(US|CA|MX|PH)$/i.test(navigator.language);
  draw(root, [
    h("nav", { key: "back" }, h("a", { href: back }, labels.back)),
    page.warning && h("p", { key: "warning", class: "warning" }, page.warning),
    section("new", labels.new, gameForm()),
    section("earlier", labels.earlier, orElse(page.earlier.map(([id, label]) => button(`resume-${id}`, label, () => resume(id))), labels["no-earlier"])),
    section("keepsakes", labels.keepsakes, orElse(keepsakes, labels["no-keepsakes"])),
    section(
      "decks",
      labels.decks,
      h("form", { key: "upload", onsubmit: upload }, field("file", labels.file, h("input", { id: "file", type: "file", multiple: true })), button("upload", labels.upload)),
      select("paper", labels.paper, [["a4", "A4"], ["letter", "US Letter"]], usesLetter ? "letter" : "a4"),
      box("large", labels.large, false),
      page.decks.map(([id, label]) => button(`print-${id}`, label, () => print(id))),
    ),
    section("memory", labels.memory, button("forget", labels.forget, forget)),
  ]);
}

addEventListener("pageshow", () => load());
echoesHost(false);
