// Keeps each player in the language that they chose, and offers the browser's to
// one who has not chosen. Each link with hreflang leads to this page in a language.
"use strict";

(() => {
  /** @type {(name: string) => any} */
  const stored = Reflect.get(window, "arcadeStored");
  /** @type {(name: string, value: unknown) => boolean} */
  const storeSetting = Reflect.get(window, "arcadeStoreSetting");

  /** @param {string} selector */
  const linksIn = (selector) =>
    /** @type {HTMLAnchorElement[]} */ ([...document.querySelectorAll(`${selector} a[hreflang]`)]);
  const offer = /** @type {HTMLElement} */ (document.getElementById("language-offer"));
  const offered = linksIn("#language-offer");

  /** @param {HTMLAnchorElement} link */
  const leadsHere = (link) => link.hasAttribute("aria-current");

  /**
   * A challenge, and the way back to a game, go along.
   * @param {HTMLAnchorElement} link
   */
  const destination = (link) => new URL(location.search + location.hash, link.href).href;

  /** Returns the link for the first of the browser's languages that the site has. */
  function browsersChoice() {
    /** @param {string} tag */
    const base = (tag) => tag.split("-")[0];
    return navigator.languages
      .map((tag) => offered.find((link) => link.hreflang === tag) ?? offered.find((link) => base(link.hreflang) === base(tag)))
      .find(Boolean);
  }

  /**
   * With no network, a page that was never stored is no better for its language.
   * @param {HTMLAnchorElement} link
   */
  async function follow(link) {
    if (navigator.onLine || await window.caches?.match(link.href, { ignoreSearch: true })) {
      location.replace(destination(link));
    }
  }

  for (const link of linksIn("body")) {
    link.addEventListener("click", (event) => {
      storeSetting("language", link.hreflang);
      link.href = destination(link);
      if (leadsHere(link)) {
        event.preventDefault();
        if (offer.contains(link)) {
          offer.hidden = true;
          /** @type {HTMLElement | null} */ (document.querySelector("h1[tabindex]"))?.focus();
        }
      }
    });
  }

  const chosen = offered.find((link) => link.hreflang === stored("settings")?.language);
  const wanted = chosen ?? browsersChoice();
  if (wanted && !leadsHere(wanted)) {
    if (!chosen) {
      offer.hidden = wanted.hidden = false;
    } else if (!document.querySelector("[data-unreachable]")) { // which may be standing in for that very page
      follow(chosen);
    }
  }
})();
