// Counts and times a game's frames. It needs player.js, tape.js and the virtual clock.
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

  /**
   * Runs frames back to back, and lists the Canvas calls and Go allocations of those in play.
   * @param {number} frames
   */
  function count(frames) {
    const { allocations } = goProbe();
    const asking = -allocations() + allocations();
    const counts = { calls: /** @type {number[]} */ ([]), allocations: /** @type {number[]} */ ([]) };
    while (counts.calls.length < frames) {
      player.act(frameMillis);
      const before = allocations();
      goFrame();
      const made = allocations() - before - asking;
      const calls = tape.take().length;
      if (player.state() === "playing") {
        counts.calls.push(calls);
        counts.allocations.push(made);
      }
    }
    return counts;
  }

  /**
   * Times frames of play, each against its floor. Both get a real frame of their
   * own, since code that runs sixty times a second finds the caches cold.
   * @param {number} frames
   */
  async function time(frames) {
    const stage = /** @type {HTMLCanvasElement} */ (document.querySelector("#arcade canvas"));
    const copy = Object.assign(document.createElement("canvas"), { width: stage.width, height: stage.height });
    const context = /** @type {CanvasRenderingContext2D} */ (copy.getContext("2d"));
    Object.assign(context, { lineCap: "round", lineJoin: "round", textBaseline: "middle", textAlign: "center" });
    const { nothing } = goProbe();
    const paint = () => void context.getImageData(0, 0, 1, 1);
    const times = { go: /** @type {number[]} */ ([]), floor: /** @type {number[]} */ ([]), paint: /** @type {number[]} */ ([]) };
    while (times.go.length < frames) {
      player.act(frameMillis);
      if (player.state() !== "playing") {
        goFrame();
        tape.take();
        continue;
      }
      await player.realFrame();
      times.go.push(timed(goFrame));
      const calls = tape.take();
      await player.realFrame();
      times.floor.push(timed(() => {
        nothing(0);
        tape.replay(context, calls);
      }));
      times.paint.push(timed(paint));
    }
    return times;
  }

  Object.assign(window, { frameBench: { count, time } });
})();
