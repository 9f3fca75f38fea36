// The display's own camera, for `--camera display`. It is on only while the host waits for cards.

import { frameOf, openCamera } from "./frames.js";

const PAUSE_MS = 450;
let wanted = false;
let running = false;

/** `onTrouble` is told whether the camera has failed. */
export function useCamera(on, onTrouble) {
  wanted = on;
  if (wanted && !running) watch(onTrouble);
}

async function watch(onTrouble) {
  running = true;
  let stream;
  try {
    stream = await openCamera();
    const video = Object.assign(document.createElement("video"), { srcObject: stream, muted: true, playsInline: true });
    await video.play();
    onTrouble(false);
    const canvas = document.createElement("canvas");
    while (wanted && stream.active) {
      const body = await frameOf(video, canvas, 1920);
      await fetch("/api/camera", { method: "POST", body }).catch(() => {});
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    }
  } catch {
    onTrouble(true);
  }
  stream?.getTracks().forEach((track) => track.stop());
  running = false;
}
