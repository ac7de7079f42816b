// The door for the words of the other scripts. They have none of their own: the
// page supplies each sentence whole, by name, in <template id="sentences">.
"use strict";

(() => {
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById("sentences"));
  const { lang } = document.documentElement;
  // In English the program writes numbers plain.
  const numbers = new Intl.NumberFormat(lang, lang.startsWith("en") ? { useGrouping: false } : {});

  /** @param {unknown} value */
  const inWords = (value) => (typeof value === "number" ? numbers.format(value) : String(value));

  /**
   * Returns one of the page's sentences, with its slots filled.
   * @param {string} name
   * @param {Record<string, unknown>} values by the names of the slots
   */
  function sentence(name, values = {}) {
    const words = /** @type {HTMLElement} */ (content.querySelector(`[data-name="${name}"]`)).textContent ?? "";
    return words.replace(/\{\$(\w+)\}/g, (_, slot) => inWords(values[slot]));
  }

  Reflect.set(window, "arcadeSentence", sentence);
})();
