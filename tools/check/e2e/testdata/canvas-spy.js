// Logs, by name, frame requests, Canvas calls and the making of elements.
// A test can make a Canvas method throw, by setting spy.failing and spy.failures.
(() => {
  const spy = { calls: /** @type {string[]} */ ([]), layers: 0, failing: "", failures: 0 };

  /**
   * @param {object} owner
   * @param {string} name
   */
  function watch(owner, name) {
    const { value, set } = Object.getOwnPropertyDescriptor(owner, name) ?? {};
    const original = set ?? value;
    if (typeof original !== "function" || name === "constructor") return;
    /**
     * @this {unknown}
     * @param {unknown[]} args
     */
    function watched(...args) {
      spy.calls.push(name);
      if (name === spy.failing && spy.failures-- > 0) throw new Error("planted fault");
      return original.apply(this, args);
    }
    Object.defineProperty(owner, name, set ? { set: watched } : { value: watched });
  }

  for (const name of Object.getOwnPropertyNames(CanvasRenderingContext2D.prototype)) {
    watch(CanvasRenderingContext2D.prototype, name);
  }
  watch(OffscreenCanvasRenderingContext2D.prototype, "setTransform");
  watch(window, "requestAnimationFrame");
  watch(Document.prototype, "createElement");
  watch(Document.prototype, "createElementNS");
  watch(Node.prototype, "cloneNode");
  watch(Element.prototype, "innerHTML");
  watch(Element.prototype, "getBoundingClientRect");
  watch(Navigator.prototype, "getGamepads");

  window.OffscreenCanvas = new Proxy(OffscreenCanvas, {
    construct(target, args) {
      spy.layers++;
      return Reflect.construct(target, args);
    },
  });
  Object.assign(window, { spy });
})();
