// Counts and times a game's frames. It needs player.js and the virtual clock, and
// tape.js for anything to do with Canvas calls.
(() => {
  const { player, tape, virtualClock } = /** @type {any} */ (window);
  const frameMillis = 1000 / 60;
  const goProbe = () => Reflect.get(window, "goProbe");
  const goFrame = () => virtualClock.advance(frameMillis, frameMillis);

  /** @param {() => void} work */
  function timed(work) {
    const began = player.realNow();
    work();
    return player.realNow() - began;
  }

  /** Makes the presses for the next frame of play, running any frames before it. */
  function reachPlay() {
    for (player.act(frameMillis); player.state() !== "playing"; player.act(frameMillis)) {
      goFrame();
    }
    tape?.take();
  }

  /**
   * Runs frames back to back, and lists the Canvas calls and Go allocations of each.
   * @param {number} frames
   */
  function count(frames) {
    const { allocations } = goProbe();
    const asking = -allocations() + allocations();
    return Array.from({ length: frames }, () => {
      reachPlay();
      const before = allocations();
      goFrame();
      return { allocations: allocations() - before - asking, calls: tape?.take().length };
    });
  }

  // Whatever is timed gets a real frame of its own, since code that runs sixty
  // times a second finds the processor's caches cold.

  /** @param {number} frames */
  async function timeCallback(frames) {
    const times = [];
    while (times.length < frames) {
      reachPlay();
      await player.realFrame();
      times.push(timed(goFrame));
    }
    return times;
  }

  /** @param {number} frames */
  async function timeFloor(frames) {
    const stage = /** @type {HTMLCanvasElement} */ (document.querySelector("#arcade canvas"));
    const copy = Object.assign(document.createElement("canvas"), { width: stage.width, height: stage.height });
    const context = /** @type {CanvasRenderingContext2D} */ (copy.getContext("2d"));
    const { lineCap, lineJoin, textBaseline, textAlign, font } = /** @type {CanvasRenderingContext2D} */ (stage.getContext("2d"));
    Object.assign(context, { lineCap, lineJoin, textBaseline, textAlign, font });
    const { nothing } = goProbe();
    const recorded = Array.from({ length: frames }, () => {
      reachPlay();
      goFrame();
      return tape.take();
    });
    for (const calls of recorded) tape.replay(context, calls); // to warm up

    const times = { floor: /** @type {number[]} */ ([]), paint: /** @type {number[]} */ ([]) };
    for (const calls of recorded) {
      await player.realFrame();
      times.floor.push(timed(() => {
        nothing(0);
        tape.replay(context, calls);
      }));
      times.paint.push(timed(() => void context.getImageData(0, 0, 1, 1)));
    }
    return times;
  }

  Object.assign(window, { frameBench: { count, timeCallback, timeFloor } });
})();
