// Shows only the games that have every word in the search box.
"use strict";

(() => {
  /** @param {string} selector */
  const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const search = /** @type {HTMLInputElement} */ (all("#search")[0]);
  /** @type {(name: string, values?: Record<string, unknown>) => string} */
  const sentence = Reflect.get(window, "arcadeSentence");

  /** A shorter word is one slip away from too many others. */
  const shortestMisspelling = 5;

  /**
   * Drops case, accents and punctuation, and leaves a space between words.
   * @param {string} text
   */
  const plain = (text) => text.replace(/['’‘`´]/g, "").normalize("NFKD").toLowerCase()
    .replace(/\p{Diacritic}/gu, "").replace(/[^\p{L}\p{M}\p{N}]+/gu, " ");

  /** Matches words that are true of every game, or only join others. */
  const filler = new RegExp(sentence("filler").split(",")
    .map((words) => `(^| )${plain(words).trim().replaceAll(" ", " ?")}(?= |$)`).join("|"), "g");

  /** @param {string} text */
  const split = (text) => text.split(" ").filter(Boolean);

  /**
   * Gives a word one form, be it singular or plural, British or American.
   * Spanish and Portuguese plurals mostly go as English ones do.
   * @param {string} word
   */
  const usualForm = (word) => word
    .replace(/(..)ies$/, "$1y").replace(/(ch|sh|ss|x)es$/, "$1").replace(/(..[^s])s$/, "$1")
    .replace(/(..)ence/, "$1ense").replace(/(...)our/, "$1or").replace(/(...)is(?=e|ing)/, "$1iz");

  /**
   * What a card and its shelf show now, which a browser may have translated,
   * and the words that the build gave them.
   * @param {HTMLElement} card
   */
  function wordsOf(card) {
    const shelf = /** @type {HTMLElement} */ (card.closest(".shelf"));
    const shown = [card, ...shelf.querySelectorAll("[data-searched]")].map((element) => element.textContent);
    const daily = card.hasAttribute("data-today") ? sentence("daily") : "";
    return split(plain([...shown, card.dataset.words, shelf.dataset.words, daily].join(" ")));
  }

  /**
   * Whether a word is within one of these, or is several of them run together.
   * @param {string[]} words
   * @param {string} typed
   */
  function has(words, typed) {
    const usual = usualForm(typed);
    return words.some((word, i) =>
      word.includes(typed) || usualForm(word).startsWith(usual) || words.slice(i).join("").startsWith(typed));
  }

  /**
   * Whether two words differ by at most one letter, or one swap of neighbours.
   * @param {string} a
   * @param {string} b
   */
  function oneSlipApart(a, b) {
    let i = 0;
    while (i < a.length && a[i] === b[i]) {
      i++;
    }
    const swapped = a[i] === b[i + 1] && a[i + 1] === b[i] && a.slice(i + 2) === b.slice(i + 2);
    return swapped || [[1, 1], [1, 0], [0, 1]].some(([fromA, fromB]) => a.slice(i + fromA) === b.slice(i + fromB));
  }

  /**
   * Whether a word is one of these with another ending, or misspelt.
   * @param {string[]} words
   * @param {string} typed
   */
  function nearlyHas(words, typed) {
    const stem = usualForm(typed).replace(/(...)(?:ing|ed|er|ive|ion|ic|al)$/, "$1").replace(/(.)\1$/, "$1");
    return words.some((word) => usualForm(word).startsWith(stem) ||
      typed.length >= shortestMisspelling && oneSlipApart(usualForm(typed), usualForm(word)));
  }

  function filter() {
    const cards = all(".card");
    const words = cards.map(wordsOf);
    const wanted = split(plain(search.value).replace(filler, "")).map((typed) => {
      const found = words.map((own) => has(own, typed));
      return found.includes(true) ? found : words.map((own) => nearlyHas(own, typed));
    });
    cards.forEach((card, i) => {
      card.hidden = !wanted.every((found) => found[i]);
    });
    for (const shelf of all(".shelf")) {
      shelf.hidden = !shelf.querySelector(".card:not([hidden])");
    }
    const count = cards.filter((card) => !card.hidden).length;
    all("#tally")[0].textContent = sentence(count ? "showing" : "no-match", { count, all: cards.length });
  }

  all("#finder")[0].hidden = false;
  search.addEventListener("input", filter);
  // Back may bring the box's text with it.
  addEventListener("pageshow", filter);
})();
