// The "Speak" button: one touch, one utterance. The host's side is in seat_speech.py.
//
// An open microphone may send an iPhone's earphone sound to its loudspeaker. So until it is closed the page
// says nothing, its cards cannot be reached, and the button keeps its name, which a screen reader would read.

import { draw, h, words } from "./dom.js";
import { canRecord, Recording } from "./microphone.js";
import { holdVoice, show, tell } from "./voice.js";

// A small computer may first have to load its recogniser.
const PATIENCE_MS = 40000;
const root = document.getElementById("speaking");
let mostSeconds = 0;
let state = "idle";
let recording = null;
let asked = false;
let onUpdate;

/** `page.speak_seconds` is missing where the seat cannot speak. */
export function offerSpeaking(page, takeUpdate) {
  [mostSeconds, onUpdate] = [canRecord ? (page.speak_seconds ?? 0) : 0, takeUpdate];
  redraw();
}

function redraw(next = state) {
  state = next;
  const icon = h("span", { class: "icon", "aria-hidden": "true" }, state === "sending" ? "…" : "🎤");
  const speak = { id: "speak", class: `button ${state}`, accesskey: "s", "aria-label": words.speak, onclick: touch };
  const label = state === "listening" ? words["speak-listening"] : words.speak;
  const yes = { id: "speak-yes", class: "button main", onclick: () => answer(post("/api/speech/confirm")) };
  const buttons = [h("button", speak, icon, h("span", { key: "text" }, label)), asked && h("button", yes, words["speak-confirm"])];
  draw(root, mostSeconds ? buttons : []);
}

function post(url, body) {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), PATIENCE_MS);
  return fetch(url, { method: "POST", body, signal: abort.signal });
}

async function touch() {
  if (state === "listening") return recording.stop();
  if (state !== "idle") return;
  redraw("opening");
  recording = new Recording();
  show("");
  keepSilent(true);
  let sending;
  try {
    await recording.open();
    sending = await listen();
  } catch {
    // Only the microphone throws here. `answer` meets the network's failures.
  }
  recording.close();
  keepSilent(false);
  if (sending) return answer(sending.request);
  redraw("idle");
  tell(words["no-microphone"], true);
}

async function listen() {
  const request = post("/api/speech/begin");
  if (!(await request.catch(() => null))?.ok) return { request };
  redraw("listening");
  const samples = await recording.record(mostSeconds).catch(() => new Int16Array());
  return { request: post(`/api/speech?rate=${Math.round(recording.rate)}`, samples) };
}

function keepSilent(silent) {
  if (silent) document.getElementById("speak").focus();
  document.querySelector("main").inert = silent;
  holdVoice(silent);
}

async function answer(request) {
  if (document.activeElement.id === "speak-yes") document.getElementById("speak").focus();
  asked = false;
  redraw("sending");
  try {
    const response = await request;
    const { message, update, asks } = await response.json();
    if (update) onUpdate(update);
    asked = Boolean(asks);
    if (message) tell(message, !response.ok);
  } catch {
    tell(words["not-sent"], true);
  }
  redraw("idle");
}
