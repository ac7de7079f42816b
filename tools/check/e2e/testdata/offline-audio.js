// Gives the page an OfflineAudioContext in the guise of a running AudioContext,
// and measures what it renders. Call studio.open before the first gesture.
(() => {
  const rate = 32000;
  /** @type {OfflineAudioContext} */
  let context;
  /** @type {Float32Array[]} */
  let channels = [];

  /** @param {number} seconds */
  function open(seconds) {
    context = new OfflineAudioContext(2, Math.ceil(seconds * rate), rate);
    Object.defineProperty(context, "state", { value: "running" });
    Object.assign(window, { AudioContext: function () { return context; } });
  }

  /**
   * Does something when rendering reaches a time.
   * @param {number} seconds
   * @param {() => void} act
   */
  function at(seconds, act) {
    context.suspend(seconds).then(act).finally(() => context.resume());
  }

  async function render() {
    const buffer = await context.startRendering();
    channels = [buffer.getChannelData(0), buffer.getChannelData(1)];
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {number[]} sides
   */
  function peak(from, to, sides = [0, 1]) {
    const peaks = sides.map((side) =>
      channels[side].subarray(from * rate, to * rate).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0));
    return Math.max(...peaks);
  }

  /**
   * The amplitude in each third of an octave from 50 Hz, every 40 ms.
   * @param {Float32Array} samples
   */
  function spectrogram(samples) {
    const bands = 24, span = rate * 0.04, sharpness = 4.3;
    const power = new Array(bands * Math.ceil(samples.length / span)).fill(0);
    for (let band = 0; band < bands; band++) {
      const angle = 2 * Math.PI * 50 * 2 ** (band / 3) / rate;
      const alpha = Math.sin(angle) / (2 * sharpness), feedback = 2 * Math.cos(angle);
      let out1 = 0, out2 = 0;
      for (let i = 2; i < samples.length; i++) {
        const out = (alpha * (samples[i] - samples[i - 2]) + feedback * out1 - (1 - alpha) * out2) / (1 + alpha);
        out2 = out1;
        out1 = out;
        power[Math.floor(i / span) * bands + band] += out * out;
      }
    }
    return power.map(Math.sqrt);
  }

  /**
   * Measures a stretch, mixed down to mono.
   * @param {number} from
   * @param {number} to
   */
  function measure(from, to) {
    const [left, right] = channels.map((channel) => channel.subarray(from * rate, to * rate));
    const mono = left.map((sample, i) => (sample + right[i]) / 2);
    const loudest = mono.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    const onset = mono.findIndex((sample) => Math.abs(sample) > loudest / 10);
    return { peak: loudest, onsetMillis: 1000 * onset / rate, spectrogram: spectrogram(mono) };
  }

  Object.assign(window, { studio: { open, at, render, peak, measure } });
})();
