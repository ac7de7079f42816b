// Counts and times a game's frames. It needs player.js, replay.js and the virtual
// clock, and tape.js to count or record Canvas calls.
(() => {
  const { player, replay, tape, virtualClock } = /** @type {any} */ (window);
  const frameMillis = 1000 / 60;
  const goProbe = () => Reflect.get(window, "goProbe");
  const goFrame = () => virtualClock.advance(frameMillis, frameMillis);

  /** @param {() => void} work */
  function timed(work) {
    const began = player.realNow();
    work();
    return player.realNow() - began;
  }

  // The virtual clock's own work is no part of the callback.
  const request = requestAnimationFrame;
  let callbackTime = 0;
  /** @type {FrameRequestCallback} */
  let gameCallback;
  /** @type {FrameRequestCallback} */
  const timeCallback = (now) => void (callbackTime = timed(() => gameCallback(now)));
  window.requestAnimationFrame = (callback) => {
    gameCallback = callback;
    return request(timeCallback);
  };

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

  /** @param {number} frames */
  const record = (frames) => Array.from({ length: frames }, () => {
    reachPlay();
    goFrame();
    return replay.pack(tape.take());
  });

  /**
   * Whatever is timed gets a real frame of its own, since code that runs sixty
   * times a second finds the processor's caches cold. The calls are unpacked in
   * that frame, so that reading them costs the floor little. The callback has no
   * use for them, but starts as late, and so meets the same busy threads.
   * @param {string} recorded
   */
  async function inNextFrame(recorded) {
    await player.realFrame();
    return replay.unpack(recorded);
  }

  /**
   * Plays some frames that another tab has recorded, and then replays their calls
   * on the same canvas.
   * @param {string[]} frames
   */
  async function time(frames) {
    const context = document.querySelector("canvas")?.getContext("2d");
    const { nothing } = goProbe();
    /** @type {Record<"callback" | "floor" | "painting", number[]>} */
    const times = { callback: [], floor: [], painting: [] };
    for (const recorded of frames) {
      reachPlay();
      await inNextFrame(recorded);
      goFrame();
      times.callback.push(callbackTime);
    }
    for (const recorded of frames) replay.play(context, replay.unpack(recorded)); // to warm up
    for (const recorded of frames) {
      const calls = await inNextFrame(recorded);
      times.floor.push(timed(() => {
        nothing(0);
        replay.play(context, calls);
      }));
      times.painting.push(timed(() => void context?.getImageData(0, 0, 1, 1)));
    }
    return times;
  }

  Object.assign(window, { frameBench: { count, record, time } });
})();
