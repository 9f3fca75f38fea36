// Records one utterance. Nothing is kept, and the microphone is closed before anything else happens.

const FRAMES_A_SECOND = 50;
// The opening beep is still sounding.
const SKIPPED_FRAMES = 10;
const PAUSE_FRAMES = 1.0 * FRAMES_A_SECOND;
const WAITING_FRAMES = 6 * FRAMES_A_SECOND;
// In decibels. The player is near the phone, so other people's talk stays below both.
const VOICE_ABOVE_ROOM = 16;
const VOICE_BELOW_PEAK = 14;
// The browser's own clean-up harms recognition, and on iOS echo cancelling reroutes the earphones.
const UNPROCESSED = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };

export const canRecord = Boolean(navigator.mediaDevices?.getUserMedia && window.AudioWorkletNode);

/** Make it inside the touch, or iOS keeps its sound suspended. */
export class Recording {
  // At its own rate: Firefox throws if another is forced.
  #context = new AudioContext();
  #frames = [];
  #levels = [];
  #stream;
  #finish;
  #finished = new Promise((resolve) => (this.#finish = resolve));

  constructor() {
    this.#context.resume();
  }

  get rate() {
    return this.#context.sampleRate;
  }

  /** Throws if the microphone is refused or missing. */
  async open() {
    this.#stream = await navigator.mediaDevices.getUserMedia({ audio: UNPROCESSED });
    await this.#context.audioWorklet.addModule("/static/recorder.js");
  }

  /** 16-bit samples, up to a pause, `stop()` or `mostSeconds`. */
  async record(mostSeconds) {
    const recorder = new AudioWorkletNode(this.#context, "recorder", { channelCount: 1, channelCountMode: "explicit" });
    let skipped = 0;
    recorder.port.onmessage = ({ data }) => skipped++ < SKIPPED_FRAMES || this.#take(data, mostSeconds);
    // Safari runs only what leads to the output. The recorder gives it silence.
    this.#context.createMediaStreamSource(this.#stream).connect(recorder).connect(this.#context.destination);
    // A locked screen ends the track, and a phone call stops the frames.
    this.#stream.getAudioTracks()[0].onended = this.#finish;
    const timer = setTimeout(this.#finish, (mostSeconds + 1) * 1000);
    this.#beep(880);
    await this.#finished;
    clearTimeout(timer);
    recorder.port.onmessage = null;
    const samples = this.#frames.slice(0, mostSeconds * FRAMES_A_SECOND).flatMap((frame) => [...frame]);
    return Int16Array.from(samples, (sample) => 32767 * Math.max(-1, Math.min(1, sample)));
  }

  stop() {
    this.#finish();
  }

  close() {
    this.#stream?.getTracks().forEach((track) => track.stop());
    this.#beep(587);
    setTimeout(() => this.#context.close(), 500);
  }

  #take(frame, mostSeconds) {
    const mean = frame.reduce((sum, sample) => sum + sample) / frame.length;
    const power = frame.reduce((sum, sample) => sum + (sample - mean) ** 2, 0) / frame.length;
    this.#levels.push(10 * Math.log10(power + 1e-9));
    if (this.#frames.push(frame) >= mostSeconds * FRAMES_A_SECOND || hasEnded(this.#levels)) this.#finish();
  }

  #beep(hertz) {
    const context = this.#context;
    const tone = new OscillatorNode(context, { frequency: hertz });
    tone.connect(new GainNode(context, { gain: 0.1 })).connect(context.destination);
    tone.start();
    tone.stop(context.currentTime + 0.07);
    navigator.vibrate?.(30);
  }
}

/** Whether a voice has stood above the room and then paused, or none has come. */
export function hasEnded(levels) {
  const sorted = [...levels].sort((a, b) => a - b);
  // The loudest few frames may be a knock against the phone.
  const [room, peak] = [sorted[Math.floor(sorted.length / 4)], sorted.at(-6)];
  if (!(peak > room + VOICE_ABOVE_ROOM)) return levels.length >= WAITING_FRAMES;
  const voiced = Math.max(peak - VOICE_BELOW_PEAK, room + VOICE_ABOVE_ROOM * 0.75);
  return levels.slice(-PAUSE_FRAMES).every((level) => level < voiced);
}
