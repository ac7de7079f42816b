// The lobby runs no Go: this shows stored records, and honours the settings
// that matter on a page of links.
"use strict";

(() => {
  /** @param {string} selector */
  const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  /**
   * @param {string} selector
   * @param {ParentNode} within
   */
  const one = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));

  /** @type {(name: string, values?: Record<string, unknown>) => string} */
  const sentence = Reflect.get(window, "arcadeSentence");
  /** @type {(name: string) => any} */
  const stored = Reflect.get(window, "arcadeStored");

  let selfVoicing = false;
  /** @type {{speechRate?: unknown, voice?: unknown, terse?: unknown}} */
  let speech = {};

  /** @param {unknown} value */
  const score = (value) => (typeof value === "number" && Number.isInteger(value) && value > 0 ? value : 0);

  /**
   * @param {HTMLElement} card
   * @param {any} records
   */
  function showRecord(card, records) {
    const best = score(records?.bestScore);
    const assisted = score(records?.assisted?.bestScore);
    const standing = best && assisted ? "best-and-assisted" : best ? "best" : assisted ? "assisted" : "no-record";
    one("[data-record]", card).textContent = sentence(standing, { best, assisted });
    showMedal(card, one("[data-award=full]", card), best, "medal");
    showMedal(card, one("[data-award=assisted]", card), assisted, "assisted-medal");
  }

  /**
   * @param {HTMLElement} card
   * @param {HTMLElement} medal
   * @param {number} best
   * @param {"medal" | "assisted-medal"} kind
   */
  function showMedal(card, medal, best, kind) {
    const metal = ["gold", "silver", "bronze"].find((name) => {
      const mark = Number(card.dataset[name]);
      return mark > 0 && best >= mark;
    }) ?? "";
    medal.hidden = !metal;
    medal.dataset.medal = metal;
    medal.textContent = metal && sentence(`${metal}-${kind}`);
  }

  /**
   * Offers a newcomer the lesson, and then one easy bout until a bout is won.
   * A medal in the lesson counts as having taken it.
   * @param {any} games the records
   */
  function showFirstSteps(games) {
    const notes = stored("documents")?.coach;
    for (const step of all("#first-step")) {
      const records = games?.[step.dataset.lesson ?? ""];
      const best = Math.max(score(records?.bestScore), score(records?.assisted?.bestScore));
      step.hidden = notes?.lessonDone === true || notes?.boutWon === true || best >= Number(step.dataset.mark);
    }
    for (const step of all("#second-step")) {
      step.hidden = notes?.lessonDone !== true || notes?.boutWon === true;
    }
  }

  function showPlayer() {
    const { number, name, shared } = Reflect.get(window, "arcadePlayer")();
    one("[data-playing]").textContent = sentence("playing", { name: name || sentence("nameless", { number }) });
    one("[data-playing]").hidden = !shared;
    one("[data-alone]").hidden = shared;
  }

  function refresh() {
    showPlayer();
    const games = stored("scores")?.games;
    for (const card of all(".card")) {
      showRecord(card, games?.[card.dataset.game ?? ""]);
    }
    showFirstSteps(games);
    const settings = stored("settings");
    selfVoicing = settings?.selfVoicing === true;
    speech = settings ?? {};
  }

  /**
   * Gives an utterance the player's rate, and a voice as overlay/voices_js.go chooses one.
   * @param {SpeechSynthesisUtterance} utterance
   */
  function tune(utterance) {
    const rate = score(speech.speechRate);
    utterance.rate = rate >= 50 && rate <= 300 ? rate / 100 : 1;
    const [wanted] = utterance.lang.split("-");
    const voices = speechSynthesis.getVoices().filter((v) => v.localService && v.lang.split(/[-_]/)[0] === wanted);
    utterance.voice = voices.find((v) => v.name === speech.voice) ?? voices.find((v) => v.default) ??
      voices.find((v) => v.lang.replace("_", "-") === utterance.lang) ?? voices[0] ?? null;
  }

  // What iOS would not say without a gesture. One utterance inside a gesture lets the rest through.
  let refused = "";
  for (const gesture of ["keydown", "touchend", "click"]) {
    addEventListener(gesture, () => refused && say(refused), true);
  }

  /**
   * What the browser cannot speak goes to the live region.
   * @param {string} text
   */
  function say(text) {
    const announce = () => {
      one("#announcer").textContent = text;
    };
    refused = "";
    if (!selfVoicing) {
      announce();
      return;
    }
    try {
      const utterance = new SpeechSynthesisUtterance(text);
      utterance.lang = document.documentElement.lang;
      tune(utterance);
      utterance.onerror = ({ error }) => ["canceled", "interrupted"].includes(error) || announce();
      speechSynthesis.cancel();
      speechSynthesis.speak(utterance);
      if (speechSynthesis.speaking === false && speechSynthesis.pending === false) {
        refused = text;
        announce();
      }
    } catch {
      announce();
    }
  }

  /** @param {FocusEvent} event */
  function voiceFocus({ target }) {
    if (selfVoicing && target instanceof HTMLElement) {
      const about = (target.getAttribute("aria-describedby") ?? "").split(" ")
        .map((id) => document.getElementById(id)?.textContent);
      const control = sentence(target.id === "search" ? "search-box" : "link", { name: target.textContent });
      const name = (target.id === "search" ? one("[for=search]") : target).textContent ?? "";
      say(speech.terse === true ? name : [control, ...about].join(" ").trim());
    }
  }

  // By the time this reaches the document, lobby-search.js has counted.
  document.addEventListener("input", () => say(one("#tally").textContent ?? ""));
  document.addEventListener("focusin", voiceFocus);
  addEventListener("storage", refresh);
  // This fires on Back too, when the page may come from the browser's cache.
  addEventListener("pageshow", () => {
    refresh();
    if (selfVoicing) {
      const tagline = speech.terse === true ? "" : document.getElementById("tagline")?.textContent ?? "";
      say(`${sentence("welcome", { title: document.title })} ${tagline}`.trim());
    }
  });
  refresh();
})();
