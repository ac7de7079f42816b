// The inspector's panel: its controls, its keys and what it says. The run itself
// is moved by engine.Inspector, to which overlay/inspector_js.go passes each Order.
"use strict";

/**
 * @typedef {["freeze", boolean] | ["freezeOn", string, boolean] | ["advance" | "seek", number]
 *   | ["takeOver" | "pause" | "resume"] | ["say", string]} Order
 */

Reflect.set(window, "arcadeInspector", async (
  /** @type {(order: Order) => void} */ order,
  /** @type {string[]} */ moments,
) => {
  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const arcade = byId("arcade");
  const panel = byId("inspector");
  const scrub = /** @type {HTMLInputElement} */ (byId("scrub"));

  /** @param {string} [address] */
  const whole = (address = "") => new URL(address, document.baseURI).href;

  /** @type {[typeof import("./inspector-notes.js"), typeof import("./inspector-timeline.js"), unknown]} */
  const [{ Notes }, { Timeline, seconds }] = await Promise.all([
    import(whole(panel.dataset.notes)),
    import(whole(panel.dataset.timeline)),
    new Promise((onload, onerror) => {
      const href = whole(panel.dataset.styles);
      document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
    }),
  ]);
  const { sources, rules } = panel.dataset;
  const notes = new Notes(byId("notes"), { sources, rules, game: arcade.dataset.game });
  const offered = moments.length > 0 ? moments : ["success", "mistake"]; // see engine.Definition.Moments
  const timeline = new Timeline(scrub, byId("marks"), byId("stops"), offered);

  let at = { now: 0, length: 0, moving: false, ended: false, frozen: false };
  let spokenOf = -1; // the game time

  const paused = () => arcade.dataset.state === "paused";
  const over = () => arcade.dataset.state === "gameover" || arcade.dataset.state === "victory";
  const still = () => at.frozen || paused() || over();

  /**
   * Going back from a result begins play, which takes the focus. Someone who is
   * working the panel by keyboard keeps it, with the game paused.
   * @param {Order} step
   */
  function move(step) {
    const control = over() && panel.querySelector(":focus-visible");
    order(step);
    if (control instanceof HTMLElement && !over()) {
      order(["pause"]);
      control.focus();
    }
  }

  /** @param {number | undefined} to */
  const seek = (to) => to !== undefined && move(["seek", to]);

  for (const button of /** @type {NodeListOf<HTMLElement>} */ (panel.querySelectorAll("[data-step]"))) {
    button.addEventListener("click", () => move(["advance", Number(button.dataset.step)]));
  }
  byId("last-mark").addEventListener("click", () => seek(timeline.before(at.now)));
  byId("next-mark").addEventListener("click", () => seek(timeline.after(at.now)));
  scrub.addEventListener("input", () => seek(Math.min(scrub.valueAsNumber, at.length)));
  byId("stops").addEventListener("change", ({ target }) => {
    const { value, checked } = /** @type {HTMLInputElement} */ (target);
    order(["freezeOn", value, checked]);
  });

  byId("freeze").addEventListener("click", () => {
    at.frozen = !at.frozen;
    order(["freeze", at.frozen]);
    if (!at.frozen && paused()) {
      order(["resume"]);
    }
  });
  byId("branch").addEventListener("click", () => {
    if (at.now < at.length) {
      order(["takeOver"]);
      order(["say", `You have the run from ${seconds(at.now)}.`]);
    }
  });
  byId("fold").addEventListener("click", () => {
    const open = arcade.dataset.inspector === "folded";
    arcade.dataset.inspector = open ? "open" : "folded";
    byId("fold").setAttribute("aria-expanded", String(open));
  });

  // In play, the game keeps the keys whatever is clicked.
  for (const type of ["click", "pointerup"]) {
    panel.addEventListener(type, () => {
      if (arcade.hasAttribute("data-live")) {
        byId("surface").focus({ preventScroll: true });
      }
    });
  }

  function state() {
    if (at.moving) {
      return "Moving";
    }
    if (at.ended) {
      return "The end";
    }
    if (!still()) {
      return at.now < at.length ? "Replaying" : "Live";
    }
    const marks = timeline.at(at.now);
    return marks.length > 0 ? `On a ${marks.join(" and a ")}` : at.frozen ? "Frozen" : "Paused";
  }

  /** Says where play has come to rest. The slider speaks for itself. */
  function speak() {
    if (!at.frozen || over()) {
      spokenOf = -1;
    } else if (!at.moving && at.now !== spokenOf) {
      spokenOf = at.now;
      if (document.activeElement !== scrub) {
        order(["say", `${state()}, at ${seconds(at.now)}. ${notes.about(timeline.at(at.now))}`]);
      }
    }
  }

  /**
   * A control that has nothing to do stays focusable, so that using it up does not lose the focus.
   * @param {string} id
   * @param {boolean} useful
   */
  const offer = (id, useful) => byId(id).setAttribute("aria-disabled", String(!useful));

  return {
    /** @param {boolean} on */
    switchTo(on) {
      panel.hidden = !on;
      if (on) {
        arcade.dataset.inspector = byId("fold").getAttribute("aria-expanded") === "true" ? "open" : "folded";
      } else {
        delete arcade.dataset.inspector;
        timeline.clear();
      }
    },

    /**
     * Takes a frame's notes, which are empty during a seek, and an engine.Position.
     * @type {(lines: string, now: number, length: number, moving: boolean, ended: boolean, frozen: boolean) => void}
     */
    show(lines, now, length, moving, ended, frozen) {
      at = { now, length, moving, ended, frozen };
      timeline.show(at.now, at.length);
      if (lines) {
        notes.show(lines);
      }
      const words = `${state()}\n${seconds(at.now)}`;
      if (byId("inspector-state").textContent !== words) {
        byId("inspector-state").textContent = words;
      }
      byId("freeze").setAttribute("aria-pressed", String(at.frozen));
      offer("branch", at.now < at.length);
      offer("last-mark", timeline.before(at.now) !== undefined);
      offer("next-mark", timeline.after(at.now) !== undefined);
      speak();
    },

    /**
     * @param {string} moment
     * @param {number} time
     */
    mark: (moment, time) => timeline.mark(moment, time),

    /** @param {KeyboardEvent} event a key that the game has no use for */
    press(event) {
      const button = panel.querySelector(`[data-code="${CSS.escape(event.code ?? "")}"]`);
      const shortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (button instanceof HTMLElement && !shortcut && panel.getClientRects().length > 0) {
        event.preventDefault();
        if (!event.repeat || button.id !== "freeze") {
          button.click();
        }
      }
    },
  };
});
