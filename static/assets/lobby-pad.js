// Lets a pad move round the lobby's links and follow one.
"use strict";

(() => {
  // Buttons are numbered as in the standard mapping. Any other pad uses what
  // the player has bound to the action.
  const confirm = { button: 0, action: "slip" };
  const notice = /** @type {HTMLElement} */ (document.getElementById("pad-notice"));
  const stickTravel = 0.55;
  const firstRepeat = 400;
  const nextRepeat = 140;
  const directions = [
    { button: 12, action: "guard-high", x: 0, y: -1 },
    { button: 13, action: "guard-low", x: 0, y: 1 },
    { button: 14, action: "left", x: -1, y: 0 },
    { button: 15, action: "right", x: 1, y: 0 },
  ];

  /** @type {typeof directions[number] | undefined} */
  let held;
  let repeatAt = 0;
  let confirming = true; // the press that led here must be let go first
  let polling = false;

  /** @type {any} */
  let otherPads;

  function readBindings() {
    otherPads = Reflect.get(window, "arcadeStored")("settings")?.otherPads;
  }

  /** @param {Gamepad} pad */
  const bindingsOf = (pad) => otherPads?.[pad.id || "Unnamed pad"] ?? {};

  /**
   * @param {Gamepad} pad
   * @param {{button: number, action: string}} control
   */
  function isDown(pad, { button, action }) {
    if (pad.mapping === "standard") {
      return pad.buttons[button]?.pressed;
    }
    const [, kind, index] = String(bindingsOf(pad)[action]).match(/^(\D+)(\d+)/) ?? [];
    const value = pad.axes[Number(index)];
    switch (kind) {
      case "RawButton":
        return pad.buttons[Number(index)]?.pressed;
      case "AxisPlus":
        return value > stickTravel;
      case "AxisMinus":
        return value < -stickTravel;
    }
    // A hat switch has eight positions, from -1 for up, clockwise to 1.
    const quarter = ["HatUp", "HatRight", "HatDown", "HatLeft"].indexOf(kind);
    return quarter >= 0 && Math.abs(value - (quarter * 4 / 7 - 1)) < 0.03;
  }

  /** @param {Element} link */
  function centre(link) {
    const box = (link.closest(".card, .daily") ?? link).getBoundingClientRect();
    return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
  }

  /**
   * Left and right go through the links in order; up and down go to the
   * nearest one in the next row.
   * @param {{x: number, y: number}} direction
   */
  function move(direction) {
    const links = [...document.links].filter((link) => link.offsetParent);
    const at = links.findIndex((link) => link === document.activeElement);
    let next = links.find((link) => link.closest("main"));
    if (at >= 0 && direction.x) {
      next = links[at + direction.x];
    } else if (at >= 0) {
      const from = centre(links[at]);
      next = links
        .map((link) => ({ link, ahead: (centre(link).y - from.y) * direction.y, aside: Math.abs(centre(link).x - from.x) }))
        .filter(({ ahead }) => ahead > 20)
        .sort((a, b) => Math.round((a.ahead - b.ahead) / 20) || a.aside - b.aside)[0]?.link;
    }
    next?.focus({ preventScroll: true });
    (next?.closest(".card, .daily") ?? next)?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} now */
  function poll(now) {
    const pads = navigator.getGamepads().flatMap((pad) => (pad?.buttons.length ? [pad] : []));
    const usable = pads.some((pad) => pad.mapping === "standard" || Object.keys(bindingsOf(pad)).length > 0);
    notice.hidden = usable || pads.length === 0;
    polling = pads.length > 0;
    if (polling) {
      requestAnimationFrame(poll);
    }
    const direction = directions.find((way) => pads.some((pad) =>
      isDown(pad, way) || pad.mapping === "standard" && pad.axes[0] * way.x + pad.axes[1] * way.y > stickTravel));
    if (direction && (direction !== held || now >= repeatAt)) {
      repeatAt = now + (direction === held ? nextRepeat : firstRepeat);
      document.documentElement.toggleAttribute("data-by-pad", true);
      move(direction);
    }
    held = direction;

    const pressed = pads.some((pad) => isDown(pad, confirm));
    if (pressed && !confirming && document.activeElement instanceof HTMLAnchorElement) {
      document.activeElement.click();
    }
    confirming = pressed;
  }

  function start() {
    readBindings();
    confirming = true;
    if (!polling) {
      polling = true;
      requestAnimationFrame(poll);
    }
  }

  addEventListener("gamepadconnected", start);
  addEventListener("pageshow", () => {
    try {
      if (navigator.getGamepads().some(Boolean)) {
        start();
      }
    } catch {
      // Pads are missing or forbidden here, which costs only the pad.
    }
  });
})();
