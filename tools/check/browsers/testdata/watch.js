// Runs ahead of a page's own scripts. It lists what would be an error in the
// console, and can hurry the frames along. Until then, time is real.
(() => {
  const watch = { errors: /** @type {string[]} */ ([]), hurrying: false };

  const logError = console.error;
  console.error = (...parts) => {
    watch.errors.push(parts.join(" "));
    logError(...parts);
  };
  addEventListener("error", (event) => {
    watch.errors.push(event.message ?? `failed to load ${/** @type {Element} */ (event.target).outerHTML}`);
  }, true);
  addEventListener("unhandledrejection", (event) => watch.errors.push(`unhandled: ${event.reason}`));
  document.addEventListener("securitypolicyviolation", (event) => watch.errors.push(`${event.effectiveDirective} blocked ${event.blockedURI}`));

  // Painting would be nearly all of the time that hurrying takes.
  for (const name of ["fill", "stroke", "drawImage", "fillRect"]) {
    const paint = Reflect.get(CanvasRenderingContext2D.prototype, name);
    Reflect.set(CanvasRenderingContext2D.prototype, name, /** @this {unknown} @param {unknown[]} args */ function (...args) {
      if (!watch.hurrying) paint.apply(this, args);
    });
  }

  const requestRealFrame = window.requestAnimationFrame.bind(window);
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  let skipped = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  requestRealFrame(function frame(now) {
    requestRealFrame(frame);
    for (let left = watch.hurrying ? 10 : 1; left > 0; left--) {
      skipped += watch.hurrying ? 50 : 0;
      waiting.splice(0).forEach((callback) => callback(now + skipped));
    }
  });

  Object.assign(window, { watch });
})();
