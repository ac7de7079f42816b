// Gives a page that runs no Go the look that the player has set: High contrast, and less motion.
"use strict";

(() => {
  function wantsContrast() {
    try {
      return matchMedia("(prefers-contrast: more)").matches;
    } catch {
      return false;
    }
  }

  function show() {
    const settings = Reflect.get(window, "arcadeStored")("settings");
    const contrast = settings?.highContrast ?? wantsContrast();
    document.documentElement.toggleAttribute("data-contrast", contrast === true);
    document.documentElement.toggleAttribute("data-still", settings?.noShake === true);
  }

  show();
  addEventListener("storage", show);
  addEventListener("pageshow", show); // on Back, the page may come from the browser's cache
})();
