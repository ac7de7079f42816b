// Plays a game from inside its page, where a key costs no round trip to the
// driver. It runs ahead of the virtual clock, and so keeps the real one too.
(() => {
  /** @typedef {{code: string, hold: number, rest: number}} Move */
  /** @type {Move[]} */
  let moves = [];
  let next = 0;
  let held = "";
  let untilEdge = 0;

  const state = () => document.getElementById("arcade")?.dataset.state;
  /** @param {string} selector */
  const click = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector)).click();

  /**
   * @param {string} type
   * @param {string} code
   */
  function key(type, code) {
    document.activeElement?.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true, cancelable: true }));
  }

  /**
   * Makes the presses that fall due in a frame, and starts again after a result.
   * @param {number} millis
   */
  function act(millis) {
    if (state() === "gameover" || state() === "victory") {
      click("#result [data-do=start]");
    }
    untilEdge -= millis;
    if (untilEdge > 0 || state() !== "playing") {
      return;
    }
    const move = moves[next % moves.length];
    if (held) {
      key("keyup", held);
      [held, untilEdge] = ["", move.rest];
      next++;
    } else {
      key("keydown", move.code);
      [held, untilEdge] = [move.code, move.hold];
    }
  }

  function restart() {
    key("keydown", "KeyP");
    key("keyup", "KeyP");
    Reflect.get(window, "virtualClock").advance(16, 16);
    if (state() === "paused") {
      click("#paused [data-do=start]");
    }
  }

  /** @type {AudioContext | undefined} */
  let audio;
  window.AudioContext = new Proxy(AudioContext, { construct: (target) => (audio = new target()) });

  // Sounds must end by the game's clock, or a fast run would drop most of them.
  function hurryAudio() {
    Object.defineProperty(BaseAudioContext.prototype, "currentTime", { get: () => performance.now() / 1000 });
  }

  const requestRealFrame = window.requestAnimationFrame.bind(window);
  Object.assign(window, {
    player: {
      act, restart, state, hurryAudio,
      audioTime: () => audio?.currentTime,
      /** @param {Move[]} list */
      learn: (list) => void (moves = list),
      realNow: performance.now.bind(performance),
      realFrame: () => new Promise((resolve) => requestRealFrame(resolve)),
    },
  });
})();
