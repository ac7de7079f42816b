// Plays recorded Canvas calls again. They may come from another tab that has
// played the same frames, and so has made the same objects in the same order.
(() => {
  /** @typedef {{name: string, args: any[]}} Call */
  /** @type {object[]} */
  const objects = [];

  /** @param {object} object */
  const noted = (object) => objects[objects.push(object) - 1];

  for (const name of ["Path2D", "OffscreenCanvas"]) {
    Reflect.set(window, name, new Proxy(Reflect.get(window, name), {
      construct: (target, args) => noted(Reflect.construct(target, args)),
    }));
  }
  for (const name of ["createLinearGradient", "createRadialGradient"]) {
    const { prototype } = CanvasRenderingContext2D;
    Reflect.set(prototype, name, new Proxy(Reflect.get(prototype, name), {
      apply: (target, context, args) => noted(Reflect.apply(target, context, args)),
    }));
  }

  /**
   * Writes calls as text, with a number for each object.
   * @param {Call[]} calls
   */
  const pack = (calls) => JSON.stringify(calls.filter(({ name }) => !name.startsWith("create")).map(({ name, args }) => ({
    name,
    args: args.map((arg) => (typeof arg === "object" ? { object: objects.indexOf(arg) } : arg)),
  })));

  /**
   * The browser is quickest with a string that it has seen before. Making one a
   * property's name gives the one shared copy of it.
   * @param {string} text
   */
  const shared = (text) => Object.keys({ [text]: true })[0];

  /** @param {any} arg */
  function unpackArgument(arg) {
    if (typeof arg === "object") return arg === null ? undefined : objects[arg.object];
    return typeof arg === "string" ? shared(arg) : arg;
  }

  /**
   * @param {string} text
   * @returns {Call[]}
   */
  const unpack = (text) => JSON.parse(text).map((/** @type {Call} */ { name, args }) => ({
    name: shared(name),
    args: args.map(unpackArgument),
  }));

  /**
   * Each call is written out, so that it is as fast as a program's own would be.
   * @param {CanvasRenderingContext2D} c
   * @param {Call[]} frame
   */
  function play(c, frame) {
    for (const { name, args: a } of frame) {
      switch (name) {
        case "fillStyle": c.fillStyle = a[0]; break;
        case "strokeStyle": c.strokeStyle = a[0]; break;
        case "lineWidth": c.lineWidth = a[0]; break;
        case "globalAlpha": c.globalAlpha = a[0]; break;
        case "textAlign": c.textAlign = a[0]; break;
        case "imageSmoothingEnabled": c.imageSmoothingEnabled = a[0]; break;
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
        default: throw new Error(`the replay does not know ${name}`);
      }
    }
  }

  Object.assign(window, { replay: { pack, unpack, play } });
})();
