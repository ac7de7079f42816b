// Makes the YouTube Playables SDK the game's host. See docs/embedding.md.
"use strict";

(() => {
  /**
   * @typedef {object} Sdk the part of ytgame that is used here
   * @property {{
   *   firstFrameReady(): void,
   *   gameReady(): void,
   *   loadData(): Promise<string>,
   *   saveData(text: string): Promise<void>,
   * }} game
   * @property {{
   *   isAudioEnabled(): boolean,
   *   onAudioEnabledChange(listener: (enabled: boolean) => void): unknown,
   *   onPause(listener: () => void): unknown,
   *   onResume(listener: () => void): unknown,
   * }} system
   */

  /** @type {Sdk | undefined} */
  const sdk = Reflect.get(window, "ytgame");
  if (!sdk) {
    // The game plays, and says that nothing is saved: localStorage is forbidden.
    const refuse = () => Promise.reject(new Error("the Playables SDK did not load"));
    Reflect.set(window, "arcadeHost", { load: refuse, save: refuse });
    return;
  }

  const arcade = /** @type {HTMLElement} */ (document.getElementById("arcade"));
  let paused = false;
  let onPause = () => {};
  let onResume = () => {};
  /** @type {(() => void)[]} */
  const atResume = [];

  // The program stops its frames and sound. Input and animation stop here.
  sdk.system.onPause(() => {
    if (paused) {
      return;
    }
    onPause(); // first, so that its save is not held back: the game may never be resumed
    paused = true;
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    const moving = document.getAnimations().filter((animation) => animation.playState === "running");
    arcade.inert = true;
    moving.forEach((animation) => animation.pause());
    atResume.push(() => {
      arcade.inert = false;
      focused?.focus({ preventScroll: true });
      moving.filter((animation) => animation.playState === "paused").forEach((animation) => animation.play());
    });
  });

  sdk.system.onResume(() => {
    paused = false;
    atResume.splice(0).forEach((work) => work());
    onResume();
  });

  // These come before the program's listeners, some of which inert does not stop.
  for (const type of ["keydown", "keyup", "pointerdown", "pointerup", "touchend", "click"]) {
    addEventListener(type, (event) => {
      if (paused) {
        event.stopImmediatePropagation();
      } else if (event instanceof KeyboardEvent && event.key === "Escape") {
        event.preventDefault = () => {}; // YouTube forbids a game to cancel this key
      }
    }, { capture: true });
  }

  /**
   * Holds a request back for as long as the game is paused.
   * @template T
   * @param {() => Promise<T>} request
   * @returns {Promise<T>}
   */
  function whenRunning(request) {
    return paused ? new Promise((resolve) => atResume.push(() => resolve(request()))) : request();
  }

  Reflect.set(window, "arcadeHost", {
    ownsPause: true,
    firstFrame: () => sdk.game.gameReady(),
    /** @param {() => void} listener */
    onPause(listener) {
      onPause = listener;
      if (paused) {
        listener();
      }
    },
    /** @param {() => void} listener */
    onResume(listener) {
      onResume = listener;
    },
    audioEnabled: () => sdk.system.isAudioEnabled(),
    /** @param {(enabled: boolean) => void} listener */
    onAudioChange: (listener) => sdk.system.onAudioEnabledChange(listener),
    load: () => whenRunning(() => sdk.game.loadData()),
    /** @param {string} text */
    save: (text) => whenRunning(() => sdk.game.saveData(text)),
  });

  // The served page is the loading screen: it has the title and a progress bar.
  sdk.game.firstFrameReady();
})();
