// Starts the service worker that keeps the site for offline play. It waits
// until the page is ready, so that filling the cache never slows a first game.
"use strict";

(() => {
  const worker = /** @type {HTMLScriptElement} */ (document.currentScript).dataset.worker ?? "";

  async function register() {
    try {
      await navigator.serviceWorker.register(worker);
    } catch {
      // Service workers are missing or refused here, which costs only offline play.
    }
  }

  addEventListener("load", () => {
    const loading = document.querySelector('#arcade[data-state="loading"]');
    if (!loading) {
      register();
      return;
    }
    new MutationObserver((_, observer) => {
      observer.disconnect();
      register();
    }).observe(loading, { attributeFilter: ["data-state"] });
  });
})();
