// The door for the words of the other scripts. They have none of their own: the
// page supplies each sentence whole, by name, in <template id="sentences">.
"use strict";

(() => {
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById("sentences"));

  /**
   * Returns one of the page's sentences, with its slots filled.
   * @param {string} name
   * @param {Record<string, unknown>} values by the names of the slots
   */
  function sentence(name, values = {}) {
    const words = /** @type {HTMLElement} */ (content.querySelector(`[data-name="${name}"]`)).textContent ?? "";
    return words.replace(/\{\$(\w+)\}/g, (_, slot) => String(values[slot]));
  }

  Reflect.set(window, "arcadeSentence", sentence);
})();
