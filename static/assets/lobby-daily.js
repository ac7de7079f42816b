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
  /** @type {(name: string, values?: Record<string, unknown>) => string} */
  const sentence = Reflect.get(window, "arcadeSentence");
  const { lang } = document.documentElement; // before any translator changes it
  const dayLength = 86400000;
  const level = "medium";
  let shownDay = NaN;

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

  /** Returns the device's date, in days since 1970. */
  function today() {
    const now = new Date();
    return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / dayLength;
  }

  /** @param {number} day since 1970 */
  const dateOf = (day) => new Date(day * dayLength).toISOString().slice(0, 10);

  /**
   * Returns the best scores that the games' pages stored, by challenge. Storage
   * that is blocked or damaged has none.
   * @returns {Record<string, any>}
   */
  function storedScores() {
    const daily = Reflect.get(window, "arcadeStored")("daily");
    return daily?.version === 1 && daily.beaten || {};
  }

  /**
   * Counts the days in a row, up to yesterday, whose challenge was beaten. Any
   * game will do, as the site may have had other games or medals then.
   */
  function earlierStreak() {
    const dates = new Set(Object.keys(storedScores()).map((challenge) => challenge.split(" ")[0]));
    let days = 0;
    while (dates.has(dateOf(shownDay - 1 - days))) {
      days++;
    }
    return days;
  }

  /** @param {boolean} beatenToday */
  function showStreak(beatenToday) {
    const count = earlierStreak() + Number(beatenToday);
    const days = count.toLocaleString(lang, { style: "unit", unit: "day", unitDisplay: "long" });
    one("#daily-streak").textContent = count ? sentence(beatenToday ? "streak" : "streak-at-stake", { days }) : "";
    one("#daily-streak").hidden = !count;
  }

  /**
   * @param {string} challenge
   * @param {number} goal
   */
  function verdict(challenge, goal) {
    const { score, assistedScore } = storedScores()[challenge] ?? {};
    /** @param {any} value */
    const beats = (value) => Number.isInteger(value) && value > goal;
    if (beats(score)) {
      return sentence("beaten", { score });
    }
    return beats(assistedScore) ? sentence("beaten-assisted", { score: assistedScore }) : "";
  }

  function show() {
    shownDay = today();
    const midnight = new Date(shownDay * dayLength);
    const date = dateOf(shownDay);
    const card = cardFor(shownDay);
    const beat = card.dataset.silver ?? "";
    const beaten = verdict(`${date} ${card.dataset.game} ${level}`, Number(beat));
    // A host may have respelt the game's address.
    const address = new URL(/** @type {HTMLAnchorElement} */ (one("[data-play]", card)).href);
    const seed = date.replaceAll("-", "");
    address.search = String(new URLSearchParams({ difficulty: level, seed, beat, daily: date }));

    cards.forEach((other) => other.toggleAttribute("data-today", other === card));
    one("#daily-link").setAttribute("href", address.href);
    one("#daily-game").textContent = card.dataset.title ?? "";
    one("#daily-date").textContent = midnight.toLocaleDateString(lang, { day: "numeric", month: "long", timeZone: "UTC" });
    one("#daily-beaten").textContent = beaten;
    one("#daily-beaten").hidden = !beaten;
    one("#daily-goal").textContent = sentence(beaten ? "goal-met" : "goal", { score: Number(beat) });
    showStreak(beaten !== "");
    one("#daily [data-picture]").replaceWith(one("[data-picture]", card).cloneNode());
    one("#daily").hidden = false;
  }

  function showIfStale() {
    if (today() !== shownDay) {
      show();
    }
  }

  if (cards.length > 0) {
    show();
    // One timer set for midnight would miss it after a sleep, or a change of clock or zone.
    setInterval(showIfStale, 1000);
    document.addEventListener("visibilitychange", showIfStale);
    addEventListener("pageshow", show);
    addEventListener("storage", show);
  }
})();
