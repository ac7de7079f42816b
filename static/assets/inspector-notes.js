// Shows the lines that engine.Notes writes, as sections that fold. An element is
// kept for as long as its line is, so that the focus and a reader's place stay put.

/** @typedef {{label: string, value: string, heading: string, source: string, gauge: string}} Note */

/**
 * Where the source pages are. A site that has none gives no addresses.
 * @typedef {{sources?: string, rules?: string, game?: string}} Site
 */

const ownHeading = "This game";
const lastHeading = "Run";
const foldedAtFirst = ["The other boxer's last punch"];
/** The sections that explain a moment. For any other, it is the first. */
const explaining = /** @type {Record<string, string | undefined>} */ ({
  hit: "Last punch", block: "Last punch", miss: "Last punch", decision: "Opponent",
});

/**
 * @param {string} line
 * @returns {Note}
 */
function parse(line) {
  const [, text = line, heading = ownHeading, source = "", gauge = ""] = /^(.*)\t(.+)\t(.*)\t(\d*)$/.exec(line) ?? [];
  const [label, ...value] = text.split(": ");
  return { label, value: value.join(": "), heading, source, gauge };
}

/**
 * Returns the page and line that show a place such as "combat/resolve.go:20", or "".
 * @param {string} source
 * @param {Site} site
 */
function addressOf(source, { sources, rules, game }) {
  const [, file, line] = /^(.+):(\d+)$/.exec(source.replace(/@[^/]+/, "")) ?? []; // less a module's version
  if (!file || sources === undefined) {
    return "";
  }
  return `${`/${file}`.endsWith(`/games/${game}/game.go`) ? rules : `${sources}${file}.html`}#L${line}`;
}

/**
 * Makes these all of an element's children, moving as few as it can.
 * @param {Element} parent
 * @param {Element[]} children
 */
function arrange(parent, children) {
  [...parent.children].filter((child) => !children.includes(child)).forEach((child) => child.remove());
  for (const [i, child] of children.entries()) {
    if (parent.children[i] !== child) {
      parent.insertBefore(child, parent.children.item(i));
    }
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {...(Node | string)} children
 */
function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

class Row {
  /** @param {string} label */
  constructor(label) {
    this.link = make("a", label);
    this.value = make("dd");
    this.element = make("div", make("dt", this.link), this.value);
    /** @type {Partial<Note>} */
    this.shown = {};
  }

  /**
   * @param {Note} note
   * @param {Site} site
   */
  show(note, site) {
    if (note.value !== this.shown.value) {
      const pieces = note.value.split(/([−+±-]?\d+(?:\.\d+)?(?:%| ms)?)/); // every second one is a number
      this.value.replaceChildren(...pieces.map((piece, i) => i % 2 ? make("b", piece) : piece));
    }
    if (note.gauge !== this.shown.gauge) {
      this.value.style.setProperty("--gauge", `${note.gauge || 0}%`);
    }
    if (note.source !== this.shown.source) {
      const href = addressOf(note.source, site);
      this.link.title = note.source;
      if (href) {
        Object.assign(this.link, { href, target: "_blank" }); // so that the run is not lost
      } else {
        this.link.removeAttribute("href");
      }
    }
    this.shown = note;
  }
}

class Section {
  /** @param {string} heading */
  constructor(heading) {
    this.list = make("dl");
    this.element = make("details", make("summary", heading), this.list);
    this.element.open = !foldedAtFirst.includes(heading);
    /** @type {Map<string, Row>} */
    this.rows = new Map();
  }

  /**
   * @param {Note[]} notes
   * @param {Site} site
   */
  show(notes, site) {
    const earlier = this.rows;
    this.rows = new Map();
    for (const note of notes) {
      let key = note.label;
      while (this.rows.has(key)) {
        key += "\n";
      }
      const row = earlier.get(key) ?? new Row(note.label);
      row.show(note, site);
      this.rows.set(key, row);
    }
    arrange(this.list, [...this.rows.values()].map((row) => row.element));
  }
}

export class Notes {
  /**
   * @param {Element} element
   * @param {Site} site
   */
  constructor(element, site) {
    this.element = element;
    this.site = site;
    /** @type {Map<string, Section>} every one so far, each as it was left folded or open */
    this.sections = new Map();
    /** @type {Note[]} */
    this.notes = [];
  }

  /** @param {string} lines */
  show(lines) {
    this.notes = lines.split("\n").filter(Boolean).map(parse);
    const headings = new Set(this.notes.map((note) => note.heading));
    if (headings.delete(lastHeading)) {
      headings.add(lastHeading);
    }
    arrange(this.element, [...headings].map((heading) => {
      const section = this.sections.get(heading) ?? new Section(heading);
      this.sections.set(heading, section);
      section.show(this.under(heading), this.site);
      return section.element;
    }));
  }

  /** @param {string | undefined} heading */
  under(heading) {
    return this.notes.filter((note) => note.heading === heading);
  }

  /**
   * Returns what to say of a tick: the section that explains its moment, or else the timers that are running.
   * @param {string[]} moments
   */
  about([moment]) {
    const choices = moment ? [this.under(explaining[moment]), this.under(this.notes[0]?.heading)] : [];
    const told = choices.find((notes) => notes.length > 0) ?? this.notes.filter((note) => Number(note.gauge) > 0);
    return told.map(({ label, value }) => `${label}: ${value}.`).join(" ");
  }
}
