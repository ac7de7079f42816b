// Times, in milliseconds, a page's start and what is done on the players page.
(() => {
  /** @param {string} selector */
  const one = (selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));

  /**
   * Resolves to the time at which something first matches a selector.
   * @param {string} selector
   * @returns {Promise<number>}
   */
  const when = (selector) => new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (one(selector)) {
        observer.disconnect();
        resolve(performance.now());
      }
    });
    observer.observe(document, { subtree: true, attributeFilter: ["data-state", "hidden"] });
  });

  /** @param {string} text */
  async function importFile(text) {
    const chosen = new DataTransfer();
    chosen.items.add(new File([text], "players.json"));
    const [start, end] = [performance.now(), when("#outcome:not([hidden])")];
    one("#import").files = chosen.files;
    one("#import").dispatchEvent(new Event("change"));
    return await end - start;
  }

  /** @param {string} selector */
  function click(selector) {
    const start = performance.now();
    one(selector).click();
    return performance.now() - start;
  }

  Object.assign(window, { stopwatch: { ready: when('#arcade[data-state="ready"]'), importFile, click } });
})();
