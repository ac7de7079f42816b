// Makes the lobby's main button name the career's coming bout, which the career stores for it.
"use strict";

(() => {
  /** @type {(name: string, values?: Record<string, unknown>) => string} */
  const sentence = Reflect.get(window, "arcadeSentence");
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById("sentences"));
  const known = /** @type {HTMLElement[]} */ ([...content.children]);

  /** @param {string} name */
  const named = (name) => known.find((line) => line.dataset.name === name);
  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @param {unknown} value */
  const count = (value) => (typeof value === "number" && value > 0 ? Math.floor(value) : 0);
  /** @param {unknown} value */
  const word = (value) => (typeof value === "string" ? value : "");

  function refresh() {
    const career = Reflect.get(window, "arcadeStored")("documents")?.career;
    const contender = named(`contender-${word(career?.next?.contender)}`);
    const stake = named(`stake-${word(career?.next?.stake)}`);
    const begun = career?.version === 1 && contender && stake;
    byId("career-link").textContent = begun
      ? sentence("career-continue", { name: contender.textContent, stake: stake.textContent })
      : sentence("career-start");
    byId("career-record").textContent = begun
      ? sentence("career-record", { wins: count(career.wins), losses: count(career.losses) })
      : sentence("career-ahead");
    const pictured = begun ? contender : known.find((line) => line.dataset.card);
    byId("career-card").setAttribute("src", pictured?.dataset.card ?? "");
  }

  addEventListener("storage", refresh);
  addEventListener("pageshow", refresh);
  refresh();
})();
