// The lobby runs no Go, and the language is settled before Go starts, so scripts
// reach what is stored through this.
"use strict";

(() => {
  // An arcade may keep a store of its own, and start its players on settings of its own.
  const { store = "", starting = "{}" } = document.documentElement.dataset;
  const site = `${store}boxingarcade:`;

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
    const roster = read(`${site}players`);
    const numbers = Object.keys(roster?.players ?? {}).filter((key) => /^[1-9]\d*$/.test(key));
    const number = numbers.find((key) => Number(key) === roster.current) ?? numbers[0] ?? "1";
    const name = roster?.players?.[number]?.name;
    return { number, name: typeof name === "string" ? name : "", shared: numbers.length > 1 };
  }

  /** @param {string} name */
  function keyOf(name) {
    const { number } = player();
    return number === "1" ? `${site}${name}` : `${site}player:${number}:${name}`;
  }

  /**
   * Returns what is stored for whoever is playing, or null. Their settings lie over the site's.
   * @param {"scores" | "settings" | "daily" | "documents"} name
   * @returns {any}
   */
  const stored = (name) => (name === "settings" ? { ...JSON.parse(starting), ...read(keyOf(name)) } : read(keyOf(name)));

  /**
   * Stores one of the player's settings, and reports whether it could. It leaves
   * settings that are damaged, or of a later version, for the program to see to.
   * @param {string} name
   * @param {unknown} value
   */
  function storeSetting(name, value) {
    try {
      const settings = JSON.parse(localStorage.getItem(keyOf("settings")) ?? '{"version": 1}');
      if (settings.version !== 1) {
        return false;
      }
      localStorage.setItem(keyOf("settings"), JSON.stringify({ ...settings, [name]: value }));
      return true;
    } catch {
      return false;
    }
  }

  Reflect.set(window, "arcadePlayer", player);
  Reflect.set(window, "arcadeStored", stored);
  Reflect.set(window, "arcadeStoreSetting", storeSetting);
})();
