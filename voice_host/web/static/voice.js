// What the page says: to a screen reader, on the screen and, if wanted, in the phone's own voice.

import { draw, h, words } from "./dom.js";

const SPEEDS = { slow: 0.8, normal: 1.1, fast: 1.7 };
const ANNOUNCEMENT_MS = 20000;
const announcements = document.getElementById("announcements");
const message = document.getElementById("message");
const chosen = stored();
let hostIsVoiced = true;
let lastSpoken = null;

function stored() {
  try {
    return JSON.parse(localStorage.getItem("settings")) ?? {};
  } catch {
    return {};
  }
}

function choose(setting, value) {
  chosen[setting] = value;
  try {
    localStorage.setItem("settings", JSON.stringify(chosen));
  } catch {
    // Private browsing: the choice lasts until the page is closed.
  }
}

/** A voice that is not local would send the player's cards to its maker. */
function localVoice() {
  const language = document.documentElement.lang;
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.toLowerCase().startsWith(language),
  );
  return voices.find((voice) => voice.default) ?? voices[0];
}

/** Whether it was spoken. */
export function speak(text, interrupt = false) {
  const voice = chosen.selfVoicing && localVoice();
  if (!voice) return false;
  if (interrupt) speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice, lang: voice.lang, rate: SPEEDS[chosen.speed] ?? SPEEDS.normal });
  speechSynthesis.speak(utterance);
  return true;
}

/** Each is a node of its own, so that the same words are announced again. */
export function announce(text, interrupt = false) {
  if (speak(text, interrupt)) return;
  const line = announcements.appendChild(document.createElement("p"));
  line.textContent = text;
  setTimeout(() => line.remove(), ANNOUNCEMENT_MS);
}

/** An answer to what the player has just done. */
export function tell(text, refused = false) {
  show(text, refused);
  announce(text, true);
}

export function show(text, refused = false) {
  message.textContent = text;
  message.hidden = !text;
  message.classList.toggle("refused", refused);
}

/** With a loudspeaker on the table, hearing everything twice would be a nuisance. */
export function echoesHost(voiced) {
  if (voiced !== hostIsVoiced) {
    hostIsVoiced = voiced;
    drawSettings();
  }
  return chosen.echo ?? !voiced;
}

function nameOf(element) {
  // A button's text comes after its icon.
  const source = element.labels?.[0] ?? (element.matches("button") ? element.lastChild : element);
  const label = element.getAttribute("aria-label") || element.alt || source.textContent;
  if (element.type === "checkbox") return `${label}, ${element.checked ? words.ticked : words.unticked}`;
  if (element.matches("select")) return `${label}, ${element.selectedOptions[0]?.text ?? ""}`;
  if (element.matches("summary")) return `${label}, ${element.parentNode.open ? words.opened : words.folded}`;
  return element.type === "text" ? `${label}, ${element.value}` : label;
}

function speakName(element, interrupt = true) {
  lastSpoken = element;
  return speak(nameOf(element), interrupt);
}

function switchVoice({ target }) {
  choose("selfVoicing", target.checked);
  window.speechSynthesis?.cancel();
  if (target.checked) tell(localVoice() ? words["self-voicing-on"] : words["no-voice"], !localVoice());
}

/** A blind player cannot tell who is reading along. */
function drawCurtain({ target }) {
  choose("curtain", target.checked);
  drawSettings();
}

function drawSettings() {
  document.body.classList.toggle("curtained", Boolean(chosen.curtain));
  const box = (id, label, checked, onchange) =>
    h("label", { class: "switch", key: id }, h("input", { type: "checkbox", id, checked, onchange }), label);
  const speed = chosen.speed ?? "normal";
  const speeds = Object.keys(SPEEDS).map((value) => h("option", { value, selected: value === speed }, words[value]));
  draw(document.getElementById("settings"), [
    h(
      "section",
      { "aria-labelledby": "settings-title" },
      h("h2", { id: "settings-title" }, words.settings),
      box("self-voicing", words["self-voicing"], Boolean(chosen.selfVoicing), switchVoice),
      box("echo", words.echo, chosen.echo ?? !hostIsVoiced, ({ target }) => choose("echo", target.checked)),
      box("curtain", words.curtain, Boolean(chosen.curtain), drawCurtain),
      h("label", { for: "speed" }, words.speed),
      h("select", { id: "speed", onchange: ({ target }) => choose("speed", target.value) }, speeds),
    ),
  ]);
}

let byPointer = false;
addEventListener("pointerdown", () => (byPointer = true), true);
addEventListener("keydown", () => (byPointer = false), true);
addEventListener("focusin", ({ target }) => {
  // When the page moves the focus, what it has just said should not be cut off.
  if (target.tabIndex < 0) speakName(target, false);
  else if (!byPointer) speakName(target);
});
addEventListener("change", ({ target }) => target.matches("select, #echo, #curtain") && speakName(target));
addEventListener("toggle", ({ target }) => speakName(target.firstChild), true);
// Someone who cannot see a button has to be able to find it by touch without pressing it.
addEventListener(
  "click",
  (event) => {
    const touched = event.target.closest("button, summary, a, label, input, select, h1, h2, h3, p, img[id]");
    const element = touched?.control ?? touched;
    if (!byPointer || !element || element.matches(".reader")) return;
    const acts = element.matches("button, summary, a, [type=checkbox], [type=file]");
    if ((!acts || element !== lastSpoken) && speakName(element) && acts) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);
// Some browsers start to load their voices only when asked for them.
localVoice();
drawSettings();
