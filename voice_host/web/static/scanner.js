// Sends a photo, or the live camera's pictures, to the host, which answers with a code for the cards in it.

import { words } from "./dom.js";
import { frameOf, openCamera } from "./frames.js";
import { announce, show, tell } from "./voice.js";

const ONE_CARD_SIDE = 1280;
const ALL_CARDS_SIDE = 1920;
const FRAME_PAUSE_MS = 200;
const HINT_MS = 3000;
const SAME_HINT_MS = 8000;
// A card that has been out of sight this long is read again.
const FORGET_MS = 2500;

export { hasLiveCamera } from "./frames.js";
/** The scanner whose camera is on. */
export let live = null;
let sound;

function wantsAll(part) {
  return part.style === "all";
}

async function decode(picture, part) {
  try {
    const response = await fetch(wantsAll(part) ? "/api/photo?all" : "/api/photo", { method: "POST", body: picture });
    return response.status === 413 ? { message: words["photo-refused"] } : await response.json();
  } catch {
    return { message: words["not-sent"] };
  }
}

function beep() {
  navigator.vibrate?.(60);
  if (!sound) return;
  const tone = new OscillatorNode(sound, { frequency: 1320 });
  tone.connect(new GainNode(sound, { gain: 0.2 })).connect(sound.destination);
  tone.start();
  tone.stop(sound.currentTime + 0.09);
}

/** Browsers allow sound only if it is asked for during a tap. */
export function allowSound() {
  sound ??= new AudioContext();
  sound.resume();
}

export async function readPhoto(part, input, onCode) {
  const [photo] = input.files;
  if (!photo) return;
  if (photo.size > Number(document.body.dataset.mostBytes)) return tell(words["photo-refused"], true);
  show(words["reading-photo"]);
  const { code, aim, message } = await decode(photo, part);
  // Otherwise the same file could not be chosen twice.
  input.value = "";
  if (!code) return tell(message ?? `${words["no-code"]} ${aim}`, true);
  beep();
  await onCode(code);
}

export function stopCamera() {
  live?.stream?.getTracks().forEach((track) => track.stop());
  live = null;
}

/** `redraw` has to put a video with the id "viewfinder" on the page for as long as `live` is set. */
export async function runCamera(part, onCode, redraw) {
  stopCamera();
  const run = (live = { key: part.key, part });
  redraw();
  try {
    run.stream = await openCamera();
    if (live === run) await watch(run, document.getElementById("viewfinder"), onCode);
  } catch {
    if (live === run) tell(words["no-camera"], true);
  }
  run.stream?.getTracks().forEach((track) => track.stop());
  if (live === run) live = null;
  redraw();
}

async function watch(run, video, onCode) {
  Object.assign(video, { srcObject: run.stream, muted: true });
  await video.play();
  tell(words["camera-started"]);
  const canvas = document.createElement("canvas");
  let seen = { code: "", at: 0 };
  let hint = { text: "", at: performance.now() + HINT_MS };
  let previous = "";
  while (live === run && run.stream.active) {
    const frame = await frameOf(video, canvas, wantsAll(run.part) ? ALL_CARDS_SIDE : ONE_CARD_SIDE);
    const { code, aim, message } = await decode(frame, run.part);
    const now = performance.now();
    if (live !== run) return;
    // A code that comes with advice is a poor reading, which counts only if the next picture gives the same.
    const settled = !aim || code === previous;
    previous = code;
    if (code && settled) {
      const isNew = code !== seen.code;
      seen = { code, at: now };
      if (isNew) {
        beep();
        await onCode(code);
      }
      // The card's own sentence comes before any more help with aiming.
      hint = { text: "", at: now + HINT_MS };
    } else {
      if (now - seen.at > FORGET_MS) seen.code = "";
      const text = aim ?? message;
      if (now - hint.at > (text === hint.text ? SAME_HINT_MS : HINT_MS)) {
        hint = { text, at: now };
        show(text);
        announce(text);
      }
    }
    await new Promise((resume) => setTimeout(resume, FRAME_PAUSE_MS));
  }
}
