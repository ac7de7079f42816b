// Lets a pad move round the lobby's links and follow one.
"use strict";

(() => {
  const confirm = 0; // buttons are numbered as in the standard mapping
  const stickTravel = 0.55;
  const firstRepeat = 400;
  const nextRepeat = 140;
  const directions = [
    { button: 12, x: 0, y: -1 },
    { button: 13, x: 0, y: 1 },
    { button: 14, x: -1, y: 0 },
    { button: 15, x: 1, y: 0 },
  ];

  /** @type {typeof directions[number] | undefined} */
  let held;
  let repeatAt = 0;
  let confirming = true; // the press that led here must be let go first
  let polling = false;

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
    const pads = navigator.getGamepads().flatMap((pad) => (pad?.mapping === "standard" ? [pad] : []));
    polling = pads.length > 0;
    if (polling) {
      requestAnimationFrame(poll);
    }
    const direction = directions.find(({ button, x, y }) => pads.some((pad) =>
      pad.buttons[button]?.pressed || pad.axes[0] * x + pad.axes[1] * y > stickTravel));
    if (direction && (direction !== held || now >= repeatAt)) {
      repeatAt = now + (direction === held ? nextRepeat : firstRepeat);
      document.documentElement.toggleAttribute("data-by-pad", true);
      move(direction);
    }
    held = direction;

    const pressed = pads.some((pad) => pad.buttons[confirm]?.pressed);
    if (pressed && !confirming && document.activeElement instanceof HTMLAnchorElement) {
      document.activeElement.click();
    }
    confirming = pressed;
  }

  function start() {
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
