// The inspector's timeline: a slider over the whole run, a row of marks for each
// kind of moment, and a box for each that freezes play on it.

/** @param {number} millis */
export const seconds = (millis) => `${(millis / 1000).toFixed(3)} s`;

export class Timeline {
  /**
   * @param {HTMLInputElement} slider
   * @param {Element} picture an SVG, for the marks
   * @param {Element} boxes
   * @param {string[]} moments
   */
  constructor(slider, picture, boxes, moments) {
    this.slider = slider;
    this.picture = picture;
    this.now = 0;
    this.length = 0;
    /** @type {[moment: string, time: number][]} those since the last frame */
    this.fresh = [];
    this.rows = moments.map((moment) => {
      const box = Object.assign(document.createElement("input"), { type: "checkbox", value: moment });
      boxes.appendChild(document.createElement("label")).append(box, moment);
      const path = picture.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "path"));
      return { moment, box, path, times: /** @type {Set<number>} */ (new Set()) };
    });
  }

  /**
   * @param {string} moment
   * @param {number} time
   */
  mark(moment, time) {
    this.fresh.push([moment, time]);
  }

  clear() {
    this.length = Infinity;
    this.show(0, 0);
  }

  /**
   * @param {number} now
   * @param {number} length of the recording. It shrinks when a run is taken over, or another begins.
   */
  show(now, length) {
    const cut = length < this.length;
    this.rows.forEach(({ moment, path, times }, row) => {
      const count = times.size;
      if (cut) {
        times.forEach((time) => time > Math.min(this.now, length) && times.delete(time));
      }
      this.fresh.forEach(([kind, time]) => kind === moment && times.add(time));
      if (cut || times.size !== count) {
        path.setAttribute("d", [...times].map((time) => `M${time} ${row}v1`).join(""));
      }
    });
    this.fresh = [];
    this.now = now;
    this.length = length;

    const step = Number(this.slider.step);
    const end = Math.max(Math.ceil(length / step), 1) * step;
    this.picture.setAttribute("viewBox", `0 0 ${end} ${this.rows.length}`);
    this.slider.max = String(end);
    this.slider.valueAsNumber = now < length ? now : end;
    this.slider.setAttribute("aria-valuetext", `${seconds(now)} of ${seconds(length)}`);
  }

  /**
   * Returns the moments of a game time.
   * @param {number} time
   */
  at(time) {
    return this.rows.filter(({ times }) => times.has(time)).map(({ moment }) => moment);
  }

  /** Returns the marks of the kinds that are ticked, or of every kind if none is. */
  chosen() {
    const ticked = this.rows.filter(({ box }) => box.checked);
    return (ticked.length > 0 ? ticked : this.rows).flatMap(({ times }) => [...times]);
  }

  /** @param {number} now */
  before(now) {
    const earlier = this.chosen().filter((time) => time < now);
    return earlier.length > 0 ? Math.max(...earlier) : undefined;
  }

  /** @param {number} now */
  after(now) {
    const later = this.chosen().filter((time) => time > now);
    return later.length > 0 ? Math.min(...later) : undefined;
  }
}
