// Plays on real frames, and counts those that a page fails to show.
(() => {
  const { player } = /** @type {any} */ (window);
  const frameMillis = 1000 / 60;

  /**
   * Returns the share of frames dropped.
   * @param {number} millis how long to watch
   * @param {(millis: number) => void} eachFrame
   */
  async function dropped(millis, eachFrame) {
    const began = await player.realFrame();
    let shown = 0;
    let now = began;
    while (now - began < millis) {
      const before = now;
      now = await player.realFrame();
      eachFrame(now - before);
      shown++;
    }
    return 1 - shown / Math.max(Math.round((now - began) / frameMillis), shown);
  }

  /** @param {number} millis */
  function whileClearing(millis) {
    const canvas = Object.assign(document.createElement("canvas"), { width: innerWidth, height: innerHeight });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    document.body.replaceChildren(canvas);
    // A canvas that has never been drawn on is not repainted at all.
    context.fillRect(0, 0, 1, 1);
    return dropped(millis, () => context.clearRect(0, 0, canvas.width, canvas.height));
  }

  /** @param {number} millis */
  const whilePlaying = (millis) => dropped(millis, player.act);

  // These two need the virtual clock.

  /** @param {number} frames */
  function backToBack(frames) {
    for (let left = frames; left > 0; left--) {
      player.act(frameMillis);
      Reflect.get(window, "virtualClock").advance(frameMillis, frameMillis);
    }
  }

  /**
   * Gives each of the game's frames a real one, so that each is painted.
   * @param {number} frames
   */
  async function oneEachFrame(frames) {
    for (let left = frames; left > 0; left--) {
      backToBack(1);
      await player.realFrame();
    }
  }

  Object.assign(window, { pace: { whileClearing, whilePlaying, backToBack, oneEachFrame } });
})();
