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

  /** Returns who is playing, by the same rule as the store's, and whether there are others. */
  function player() {
    const roster = read("boxingarcade:players");
    const numbers = Object.keys(roster?.players ?? {}).filter((key) => /^[1-9]\d*$/.test(key));
    const number = numbers.find((key) => Number(key) === roster.current) ?? numbers[0] ?? "1";
    const name = roster?.players?.[number]?.name;
    return { number, name: typeof name === "string" ? name : "", shared: numbers.length > 1 };
  }

  /**
   * Returns what is stored for whoever is playing, or null.
   * @param {"scores" | "settings" | "daily" | "documents"} name
   * @returns {any}
   */
  function stored(name) {
    const { number } = player();
    return read(number === "1" ? `boxingarcade:${name}` : `boxingarcade:player:${number}:${name}`);
  }

  Reflect.set(window, "arcadePlayer", player);
  Reflect.set(window, "arcadeStored", stored);
})();
