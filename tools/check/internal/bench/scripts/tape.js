// Records the calls made on the stage's context, and plays them on another.
(() => {
  /** @typedef {{name: string, args: any[]}} Call */
  /** @type {Call[]} */
  let calls = [];

  // The spy is put on the one context, so that the replay's calls are untouched.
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

  /**
   * Each call is written out, so that it is as fast as a program's own would be.
   * @param {CanvasRenderingContext2D} c
   * @param {Call[]} frame
   */
  function replay(c, frame) {
    for (const { name, args: a } of frame) {
      switch (name) {
        case "fillStyle": c.fillStyle = a[0]; break;
        case "strokeStyle": c.strokeStyle = a[0]; break;
        case "lineWidth": c.lineWidth = a[0]; break;
        case "globalAlpha": c.globalAlpha = a[0]; break;
        case "textAlign": c.textAlign = a[0]; break;
        case "save": c.save(); break;
        case "restore": c.restore(); break;
        case "translate": c.translate(a[0], a[1]); break;
        case "rotate": c.rotate(a[0]); break;
        case "scale": c.scale(a[0], a[1]); break;
        case "transform": c.transform(a[0], a[1], a[2], a[3], a[4], a[5]); break;
        case "setTransform": c.setTransform(a[0], a[1], a[2], a[3], a[4], a[5]); break;
        case "beginPath": c.beginPath(); break;
        case "moveTo": c.moveTo(a[0], a[1]); break;
        case "lineTo": c.lineTo(a[0], a[1]); break;
        case "quadraticCurveTo": c.quadraticCurveTo(a[0], a[1], a[2], a[3]); break;
        case "ellipse": c.ellipse(a[0], a[1], a[2], a[3], a[4], a[5], a[6]); break;
        case "rect": c.rect(a[0], a[1], a[2], a[3]); break;
        case "closePath": c.closePath(); break;
        case "clip": c.clip(); break;
        case "fill": if (a.length) c.fill(a[0]); else c.fill(); break;
        case "stroke": if (a.length) c.stroke(a[0]); else c.stroke(); break;
        case "clearRect": c.clearRect(a[0], a[1], a[2], a[3]); break;
        case "fillRect": c.fillRect(a[0], a[1], a[2], a[3]); break;
        case "fillText": c.fillText(a[0], a[1], a[2], a[3]); break;
        case "strokeText": c.strokeText(a[0], a[1], a[2], a[3]); break;
        case "drawImage": c.drawImage(a[0], a[1], a[2], a[3], a[4]); break;
        case "createLinearGradient": c.createLinearGradient(a[0], a[1], a[2], a[3]); break;
        case "createRadialGradient": c.createRadialGradient(a[0], a[1], a[2], a[3], a[4], a[5]); break;
        default: throw new Error(`the replay does not know ${name}`);
      }
    }
  }

  /** Returns the calls made since it was last asked. */
  function take() {
    const taken = calls;
    calls = [];
    return taken;
  }

  Object.assign(window, { tape: { take, replay } });
})();
