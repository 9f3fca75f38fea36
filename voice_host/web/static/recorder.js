// An audio worklet: hands the microphone's samples to the page, 20 ms at a time.

class Recorder extends AudioWorkletProcessor {
  frame = [];

  process([[samples = []]]) {
    for (const sample of samples) {
      if (this.frame.push(sample) < sampleRate / 50) continue;
      this.port.postMessage(Float32Array.from(this.frame));
      this.frame = [];
    }
    return true;
  }
}

registerProcessor("recorder", Recorder);
