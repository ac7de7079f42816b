// The lobby runs no Go, so its scripts read what is stored through this.
"use strict";

(() => {
  /**
   * Storage may be blocked or damaged. The games report that; here it only
   * means that there is nothing to show.
   * @param {string} key
   * @returns {any}
   */
  function read(key) {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * Returns what is stored for whoever is playing, or null.
   * @param {"scores" | "settings" | "daily" | "documents"} name
   * @returns {any}
   */
  const stored = (name) => read(`boxingarcade:${name}`);

  Reflect.set(window, "arcadeStored", stored);
})();
