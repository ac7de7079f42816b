// Replaces the page's sense of time: frames, performance.now and the
// timestamps of events all follow one clock that the driver moves.
(() => {
  const requestRealFrame = window.requestAnimationFrame.bind(window);
  /** @type {Map<number, FrameRequestCallback>} */
  const waiting = new Map();
  let lastId = 0;
  let now = 0;

  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });

  /** @param {number} millis */
  function runFrame(millis) {
    now += millis;
    for (const [id, callback] of [...waiting]) {
      if (!waiting.delete(id)) continue;
      try {
        callback(now);
      } catch (error) {
        reportError(error);
      }
    }
  }

  /**
   * @param {number} millis
   * @param {number} frameMillis
   */
  function advance(millis, frameMillis) {
    for (let left = millis; left > 0; left -= frameMillis) {
      runFrame(Math.min(left, frameMillis));
    }
  }

  /** @param {number} frameMillis */
  function followRealFrames(frameMillis) {
    requestRealFrame(() => {
      followRealFrames(frameMillis);
      runFrame(frameMillis);
    });
  }

  Object.assign(window, { virtualClock: { advance, followRealFrames } });
})();
