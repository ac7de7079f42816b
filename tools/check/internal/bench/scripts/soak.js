// Plays and restarts for a long time. It needs player.js and the virtual clock.
(() => {
  const { player, virtualClock } = /** @type {any} */ (window);
  const frameMillis = 50;

  /** @type {WebAssembly.Memory} */
  let memory;
  const instantiate = WebAssembly.instantiate;
  Object.assign(WebAssembly, {
    /** @param {unknown[]} args */
    async instantiate(...args) {
      const instance = await Reflect.apply(instantiate, WebAssembly, args);
      memory = instance.exports.mem;
      return instance;
    },
  });

  /**
   * Plays for so long, not counting countdowns and results, and then restarts.
   * @param {number} millis
   */
  async function round(millis) {
    for (let played = 0; played < millis;) {
      player.act(frameMillis);
      virtualClock.advance(frameMillis, frameMillis);
      played += player.state() === "playing" ? frameMillis : 0;
    }
    player.restart();
    await player.realFrame(); // lets timers, sounds and the collector run
    return player.state();
  }

  Object.assign(window, { soak: { round, wasmBytes: () => memory.buffer.byteLength } });
})();
