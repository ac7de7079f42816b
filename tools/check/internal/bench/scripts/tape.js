// Records the calls made on the stage's context.
(() => {
  /** @typedef {{name: string, args: any[]}} Call */
  /** @type {Call[]} */
  let calls = [];

  /** @param {CanvasRenderingContext2D} context */
  function spyOn(context) {
    const members = Object.getOwnPropertyDescriptors(CanvasRenderingContext2D.prototype);
    const spies = Object.create(CanvasRenderingContext2D.prototype);
    for (const [name, { value, get, set }] of Object.entries(members)) {
      const original = set ?? value;
      if (typeof original !== "function" || name === "constructor") continue;
      /** @param {unknown[]} args */
      const spy = (...args) => {
        calls.push({ name, args });
        return original.apply(context, args);
      };
      Object.defineProperty(spies, name, set ? { get, set: spy } : { value: spy });
    }
    Object.setPrototypeOf(context, spies);
  }

  const getContext = HTMLCanvasElement.prototype.getContext;
  Object.defineProperty(HTMLCanvasElement.prototype, "getContext", {
    /**
     * @this {HTMLCanvasElement}
     * @param {unknown[]} args
     */
    value(...args) {
      const context = Reflect.apply(getContext, this, args);
      if (this.isConnected && Object.getPrototypeOf(context) === CanvasRenderingContext2D.prototype) spyOn(context);
      return context;
    },
  });

  /** Returns the calls made since it was last asked. */
  function take() {
    const taken = calls;
    calls = [];
    return taken;
  }

  Object.assign(window, { tape: { take } });
})();
