// Carries a game's address, challenge and all, through the pages that a player
// visits from it, so that their way back leads to the same game.
//
// The address travels in the parameter "back". A link says what it is for:
//   data-home        leads to the lobby, and ends the trip
//   data-play=NAME   leads to that game, and keeps its options if it is the trip's
//   data-return      leads back to the trip's game, if there is one
"use strict";

(() => {
  const { root = "", here } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
  // A game's address changes as its options are chosen.
  const back = () => here ? here + location.search : new URLSearchParams(location.search).get("back") ?? "";
  const gamePage = /^([a-z]{2,3}(?:-\w+)*\/)?(?:games\/|(?=career\/))([\w-]+)\/\w+\.html(\?.*)?$/; // in any language
  const [, language = "", game, query] = back().match(gamePage) ?? [];
  if (!game) {
    return;
  }

  /** @param {HTMLAnchorElement} link */
  const withinPage = (link) => link.pathname === location.pathname && link.search === location.search;

  /** @param {HTMLAnchorElement} link */
  function destination(link) {
    const address = new URL(link.href);
    if (link.dataset.play === game) {
      if (!document.querySelector("link[hreflang]")) { // a page of source has only one language
        const top = new URL(root || ".", location.href).pathname;
        address.pathname = top + language + address.pathname.slice(top.length);
      }
      for (const [name, value] of new URLSearchParams(query)) {
        if (name !== "inspect" && !address.searchParams.has(name)) {
          address.searchParams.set(name, value);
        }
      }
    } else if (!link.matches("[data-home], [data-play], [data-return], [type], [hreflang], [rel=external]") && !withinPage(link)) {
      address.searchParams.set("back", back());
    }
    return address.href;
  }

  // A page of source has hundreds of links, so each is changed only as it is used.
  for (const use of ["click", "auxclick", "contextmenu"]) {
    addEventListener(use, ({ target }) => {
      const link = target instanceof Element && target.closest("a[href]");
      if (link instanceof HTMLAnchorElement) {
        link.href = destination(link);
      }
    }, true);
  }
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("a[data-return]"))) {
    link.href = root + back();
    link.hidden = false;
  }
})();
