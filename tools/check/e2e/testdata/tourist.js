// Plays on the manual clock, a frame at a time, while the test is free to wait for a stop.
// The debugger holds this script still with the rest of the page.
const tourist = {
  /** @type {string[]} the keys to press, in turn */
  keys: [],
  /** Whether to go round and round them. If not, each goes down once, and its release is lost, as at a stop. */
  again: false,
  frame: 0,
};

setInterval(() => {
  const framesPerKey = 6;
  const { game, dataset } = /** @type {any} */ (document.getElementById("arcade")) ?? {};
  if (!game || tourist.keys.length === 0 && dataset.state === "ready") {
    return;
  }
  /** @param {string} type */
  const send = (type) => document.activeElement?.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
  const [code] = tourist.keys;
  if (code && (code === "Enter" || game.part === "fighting")) {
    const beat = tourist.frame++ % framesPerKey;
    if (beat === 0) {
      if (!tourist.again || code === "Enter") {
        Object.assign(tourist, { keys: tourist.keys.slice(1), frame: 0 });
      }
      send("keydown");
    } else if (beat === framesPerKey - 1) {
      tourist.keys = [...tourist.keys.slice(1), code];
      send("keyup");
    }
  }
  Reflect.get(window, "virtualClock").advance(50, 50);
});

Object.assign(window, { tourist });
