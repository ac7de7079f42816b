// Shows the daily challenge. It follows from the date alone, so everyone with
// the same games gets the same one.
"use strict";

(() => {
  /**
   * @param {string} selector
   * @param {ParentNode} within
   */
  const one = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));
  const cards = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".card[data-daily]")]);
  const dayLength = 86400000;

  /** @type {(a: number, b: number) => number} */
  const commonFactor = (a, b) => (b ? commonFactor(b, a % b) : a);

  /**
   * A long stride changes shelf from day to day. Having no factor in common
   * with the number of games, it reaches them all before any comes again.
   * @param {number} day since 1970
   */
  function cardFor(day) {
    let stride = Math.ceil(cards.length * 0.4);
    while (commonFactor(stride, cards.length) > 1) {
      stride++;
    }
    return cards[Math.abs(day * stride) % cards.length];
  }

  function show() {
    const now = new Date();
    const today = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
    const date = today.toISOString().slice(0, 10);
    const card = cardFor(today.getTime() / dayLength);
    const beat = card.dataset.silver ?? "";
    const query = new URLSearchParams({ difficulty: "medium", seed: date.replaceAll("-", ""), beat, daily: date });

    one("#daily-link").setAttribute("href", `${one("a", card).getAttribute("href")}?${query}`);
    one("#daily-game").textContent = one("a", card).textContent;
    one("#daily-date").textContent = today.toLocaleDateString("en-GB", { day: "numeric", month: "long", timeZone: "UTC" });
    one("#daily-goal").textContent = `Beat ${beat} on Medium. Everyone gets the same run today.`;
    one("#daily img").replaceWith(one("img", card).cloneNode());
    one("#daily").hidden = false;
  }

  if (cards.length > 0) {
    show();
    // A tab may be left open overnight.
    document.addEventListener("visibilitychange", show);
  }
})();
