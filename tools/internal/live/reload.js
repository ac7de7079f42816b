// Reloads the page when the development server has made a new build.
"use strict";

(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const poll = setInterval(async () => {
    const reply = await fetch(new URL("version", script.src)).catch(() => null);
    if (!reply?.ok) {
      clearInterval(poll); // the server has stopped, and the game plays on without it
    } else if ((await reply.text()) !== script.dataset.version) {
      clearInterval(poll);
      location.reload();
    }
  }, 1000);
})();
