// The microphone, as 16 kHz WAV. The browser's own speech recognition would send a child's voice away.

const RATE = 16_000;

export async function startRecording() {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1 } });
  const recorder = new MediaRecorder(stream);
  const chunks = [];
  recorder.addEventListener("dataavailable", (event) => chunks.push(event.data));
  const stopped = new Promise((resolve) => recorder.addEventListener("stop", resolve));
  recorder.start();
  return async function stop(longestSeconds) {
    if (recorder.state !== "inactive") recorder.stop();
    await stopped;
    for (const track of stream.getTracks()) track.stop();
    return wav((await samplesOf(new Blob(chunks))).subarray(0, longestSeconds * RATE));
  };
}

async function samplesOf(blob) {
  try {
    const decoded = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(await blob.arrayBuffer());
    return decoded.getChannelData(0);
  } catch {
    return new Float32Array(); // stopped before any sound came: the server says that it is too short
  }
}

function wav(samples) {
  const size = samples.length * 2;
  const numbers = (Kind, ...values) => new Kind(values);
  const parts = [
    "RIFF", numbers(Uint32Array, 36 + size), "WAVEfmt ", numbers(Uint32Array, 16),
    numbers(Uint16Array, 1, 1), numbers(Uint32Array, RATE, RATE * 2), numbers(Uint16Array, 2, 16),
    "data", numbers(Uint32Array, size),
    Int16Array.from(samples, (sample) => Math.max(-1, Math.min(1, sample)) * 32767),
  ];
  return new Blob(parts, { type: "audio/wav" });
}
