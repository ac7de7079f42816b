// Makes the page that frames this one its host, by postMessage. The loader
// fetches this only in a frame named "arcade-host". See docs/embedding.md.
"use strict";

(() => {
  /** How many milliseconds the parent has to answer a load or a save. */
  const patience = 10_000;

  /** @typedef {{arcade: string, id?: number, text?: string}} Message */

  /**
   * @typedef {object} Question a load or a save that awaits its answer
   * @property {Message} message
   * @property {"loaded" | "saved"} answer
   * @property {(text: string | null) => void} resolve
   * @property {(cause: Error) => void} reject
   */

  /** @type {Map<unknown, Question>} */
  const questions = new Map();
  // No answer meant for an earlier page in this frame can have one of our ids.
  let lastId = Date.now();

  let drawn = false;
  let paused = false;
  let audioEnabled = true;
  let onPause = () => {};
  let onResume = () => {};
  /** @type {(enabled: boolean) => void} */
  let onAudioChange = () => {};

  /**
   * Any origin may embed a game. It is told only of play in its own frame,
   * never of what this site has in localStorage.
   * @param {Message} message
   */
  const tell = (message) => parent.postMessage(message, "*");

  /**
   * @param {Message} request
   * @param {Question["answer"]} answer
   * @returns {Promise<string | null>}
   */
  function ask(request, answer) {
    const id = ++lastId;
    const message = { ...request, id };
    return new Promise((resolve, reject) => {
      questions.set(id, { message, answer, resolve, reject });
      setTimeout(reject, patience, new Error("the parent page did not answer"));
      tell(message);
    }).finally(() => questions.delete(id));
  }

  /** Says all that a parent must know, however late it began to listen. */
  function greet() {
    tell({ arcade: "hello" });
    questions.forEach((question) => tell(question.message));
    if (drawn) {
      tell({ arcade: "firstFrame" });
    }
  }

  addEventListener("message", (event) => {
    if (event.source !== parent) {
      return;
    }
    const { arcade, enabled, id, text } = event.data ?? {};
    const question = questions.get(id);
    if (arcade === "hello") {
      greet();
    } else if (arcade === "pause") {
      paused = true;
      onPause();
    } else if (arcade === "resume") {
      paused = false;
      onResume();
    } else if (arcade === "audio" && typeof enabled === "boolean") {
      audioEnabled = enabled;
      onAudioChange(enabled);
    } else if (arcade === "failed") {
      question?.reject(new Error("the parent page refused"));
    } else if (arcade === "saved" && question?.answer === "saved") {
      question.resolve(null);
    } else if (arcade === "loaded" && question?.answer === "loaded" && (typeof text === "string" || text === null)) {
      // Only null means a new player: a guess would let a save wipe their records.
      question.resolve(text);
    }
  });

  Reflect.set(window, "arcadeHost", {
    firstFrame() {
      drawn = true;
      tell({ arcade: "firstFrame" });
    },
    /** @param {() => void} listener */
    onPause(listener) {
      onPause = listener;
      if (paused) {
        listener();
      }
    },
    /** @param {() => void} listener */
    onResume(listener) {
      onResume = listener;
    },
    audioEnabled: () => audioEnabled,
    /** @param {(enabled: boolean) => void} listener */
    onAudioChange(listener) {
      onAudioChange = listener;
    },
    load: () => ask({ arcade: "load" }, "loaded"),
    /** @param {string} text */
    save: (text) => ask({ arcade: "save", text }, "saved"),
  });
  greet();
})();
