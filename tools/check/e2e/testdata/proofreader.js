// Gathers in wordsMet all that a page shows, letters, speaks or shares, however briefly.
"use strict";

(() => {
  /** @type {Set<string>} */
  const met = new Set();
  const attributes = [
    "alt", "title", "placeholder", "aria-label", "aria-description", "aria-roledescription", "aria-valuetext",
    "data-ready", "data-boast",
  ];

  /**
   * The inspector is in English. A running page has noscript's markup as text.
   * @param {Node} node
   */
  const holdsWords = (node) =>
    !node.parentElement?.closest(node.ownerDocument === document ? "aside[lang=en], noscript" : "aside[lang=en]");

  /** @param {Node} node */
  function read(node) {
    if (node instanceof Text && holdsWords(node)) {
      met.add(node.data);
    }
    if (node instanceof Element && holdsWords(node)) {
      attributes.forEach((name) => met.add(node.getAttribute(name) ?? ""));
    }
    if (node instanceof HTMLMetaElement && node.name === "description") {
      met.add(node.content);
    }
    (node instanceof HTMLTemplateElement ? node.content : node).childNodes.forEach(read);
  }

  new MutationObserver((changes) => {
    for (const { type, target, addedNodes, oldValue } of changes) {
      (type === "childList" ? addedNodes : [target]).forEach(read);
      if (oldValue && holdsWords(target)) {
        met.add(oldValue);
      }
    }
  }).observe(document, {
    subtree: true, childList: true, characterDataOldValue: true, attributeOldValue: true, attributeFilter: attributes,
  });

  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { fillText } = prototype;
    prototype.fillText = function (text, x, y) {
      met.add(text);
      fillText.call(this, text, x, y);
    };
  }
  speechSynthesis.speak = ({ text }) => met.add(text);
  navigator.share = async (shared) => void met.add(`${shared?.title ?? ""} ${shared?.text ?? ""}`);

  Reflect.set(window, "wordsMet", met);
  Reflect.set(window, "readPage", async (/** @type {string} */ address) =>
    read(new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html")));
})();
