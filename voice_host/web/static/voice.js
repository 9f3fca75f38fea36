// What the page says: to a screen reader, on the screen and, if wanted, in the phone's own voice.

import { draw, h, words } from "./dom.js";

const SPEEDS = { slow: 0.8, normal: 1.1, fast: 1.7 };
const ANNOUNCEMENT_MS = 20000;
const announcements = document.getElementById("announcements");
const message = document.getElementById("message");
const chosen = stored();
let hostIsVoiced = true;
let lastSpoken = null;
// While the microphone is open: the announcements that wait for it to close.
let held = null;
// iOS drops whatever a page says before its first touch, so the latest words wait for that.
let touched = false;
let unspoken = "";
// Apple's sound effects, such as "Bells" and "Zarvox", and its robotic voices.
const NOVELTY = /^com\.apple\.(speech\.synthesis\.voice\.(?!Alex)|eloquence)/;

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
  // Safari calls every voice the default, so that alone does not decide.
  const isRegional = (voice) => voice.lang.replace("_", "-").toLowerCase() === navigator.language.toLowerCase();
  const merit = (voice) => 4 * !NOVELTY.test(voice.voiceURI) + 2 * Boolean(voice.default) + isRegional(voice);
  return voices.sort((one, other) => merit(other) - merit(one))[0];
}

/** Whether it was spoken. */
export function speak(text, interrupt = false) {
  const voice = !held && chosen.selfVoicing && localVoice();
  if (!voice) return false;
  if (!touched) {
    unspoken = text;
    return false;
  }
  if (interrupt) speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice, lang: voice.lang, rate: SPEEDS[chosen.speed] ?? SPEEDS.normal });
  speechSynthesis.speak(utterance);
  return true;
}

/** Always in the live region too, since speech can fail unnoticed. A new node lets the same words come again. */
export function announce(text, interrupt = false) {
  if (held) return void held.push(text);
  speak(text, interrupt);
  const line = announcements.appendChild(document.createElement("p"));
  line.textContent = text;
  setTimeout(() => line.remove(), ANNOUNCEMENT_MS);
}

export function holdVoice(hold) {
  const waiting = held ?? [];
  held = hold ? waiting : null;
  if (hold) window.speechSynthesis?.cancel();
  else waiting.forEach((text) => announce(text));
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

function nameOf(element, checked = element.checked) {
  // A button's text comes after its icon.
  const source = element.labels?.[0] ?? (element.matches("button") ? element.lastChild : element);
  const label = element.getAttribute("aria-label") || element.alt || source.textContent;
  if (element.type === "checkbox") return `${label}, ${checked ? words.ticked : words.unticked}`;
  if (element.matches("select")) return `${label}, ${element.selectedOptions[0]?.text ?? ""}`;
  if (element.matches("summary")) return `${label}, ${element.parentNode.open ? words.opened : words.folded}`;
  return element.type === "text" ? `${label}, ${element.value}` : label;
}

function speakName(element, interrupt = true, checked = element.checked) {
  lastSpoken = element;
  return speak(nameOf(element, checked), interrupt);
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
let pageMovesFocus = false;

/** What the page has just said is not cut off by the name of what gets the focus. */
export function moveFocus(element, preventScroll) {
  pageMovesFocus = true;
  element.focus({ preventScroll });
  pageMovesFocus = false;
}

function onFirstTouch() {
  if (touched) return;
  touched = true;
  if (unspoken) speak(unspoken);
}

addEventListener("click", onFirstTouch, true);
addEventListener("keydown", onFirstTouch, true);
addEventListener("pointerdown", () => (byPointer = true), true);
addEventListener("keydown", () => (byPointer = false), true);
addEventListener("focusin", ({ target }) => {
  if (pageMovesFocus || target.tabIndex < 0) speakName(target, false);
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
    // During a click on the box itself, it already has the state that the click would give it.
    const checked = event.target === element ? !element.checked : element.checked;
    if ((!acts || element !== lastSpoken) && speakName(element, true, checked) && acts) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);
// Some browsers start to load their voices only when asked for them.
localVoice();
drawSettings();
