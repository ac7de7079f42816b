// Shows the program's Go values in the console, as arcade.game, arcade.run,
// arcade.session and arcade.args. It only ever reads the program's memory, so it
// works while Go is stopped at a breakpoint. The loader fetches it when the
// inspector is switched on, and tools/internal/layouts says where things lie.
//
// The console completes names and previews results only through code that V8 knows
// to have no side effects. So reading keeps no cache, and does without TextDecoder,
// Object.freeze and the spreading of objects. Only arcade.args cannot pass, since
// it needs an Error's stack.

/**
 * @typedef {{name: string, type: number, offset: number, embedded?: boolean}} Field
 * @typedef {object} Type
 * @property {string} name
 * @property {string} kind
 * @property {number} size
 * @property {number} align
 * @property {string} [path]
 * @property {number} [key]
 * @property {Type | number} [elem]
 * @property {number} [length]
 * @property {Field[]} [fields]
 * @property {Record<string, string>} [constants]
 * @property {boolean} [flags]
 * @property {number} [one]
 * @typedef {{name: string, number: number, start: number, frame: number, arguments?: Field[], spans?: number[]}} Func
 * @typedef {{types: Type[], session: number, typeData: number, knownMaps: boolean, functions: Func[]}} Layouts
 */

/**
 * Where a value lies. `holds` says whether the way that led there still does:
 * once it does not, the memory may have been collected and put to other use.
 * @typedef {{type: Type, at: number, holds: () => boolean}} Place
 */

const word = 8;
/** The kinds that are shown as whatever they refer to. */
const indirect = ["pointer", "interface", "any"];
/**
 * A field is read with its struct if it has, or refers to, only a few bytes. An
 * exported one may have many. The rest wait until they are asked for, which keeps
 * a breakpoint's condition quick.
 */
const few = 256, many = 4096;

/** Where things are in Go's internal/abi.Type, and what its flags and kinds mean. */
const descriptor = {
  flags: 20, kind: 23, name: 40, elem: 48,
  extraStar: 2, named: 4, direct: 32,
  pointer: 22, slice: 23, struct: 25,
  structPackage: 80, // of a named struct
};

/** The same for Map, table and a group of slots in internal/runtime/maps. */
const hashMap = { directory: 16, tables: 24, groups: 16, lastGroup: 24, slots: 8, empty: 0x80, largestInSlot: 128 };

/** Views of a function's arguments, which tools/internal/layouts/spans.go explains. */
const entry = -1, returning = 1;

/**
 * Adds the values to an object, which the console knows as `arcade`.
 * @param {object} arcade
 * @param {WebAssembly.Exports} exports
 * @param {number} address of the engine.Session
 */
export function expose(arcade, exports, address) {
  const program = new Program(layouts(), exports);
  const session = { type: program.types[program.layouts.session], at: address, holds: () => true };
  /** @type {Record<string, (reading: Reading) => unknown>} */
  const values = {
    game: (reading) => reading.field(session, "game"),
    run: (reading) => reading.field(session, "run"),
    session: (reading) => reading.value(session, true),
    args: (reading) => reading.arguments(),
  };
  for (const [name, read] of Object.entries(values)) {
    Object.defineProperty(arcade, name, { enumerable: true, get: () => read(new Reading(program)) });
  }
  console.info("Go's values are in arcade.game, arcade.run, arcade.session and, at a breakpoint, arcade.args.");
}

/** A running program, and its layouts. */
class Program {
  /**
   * @param {Layouts} layouts
   * @param {WebAssembly.Exports} exports
   */
  constructor(layouts, exports) {
    this.layouts = layouts;
    this.types = layouts.types;
    this.memory = /** @type {WebAssembly.Memory} */ (exports.mem);
    this.stackPointer = /** @type {WebAssembly.Global} */ (exports.sp);
    this.functions = new Map(layouts.functions.map((func) => [func.number, func]));
    /** @type {Map<string, object>} */
    this.prototypes = new Map(layouts.functions.map(({ name }) => [name, { [Symbol.toStringTag]: name }]));
    /** @type {Map<string, Type[]>} */
    this.named = new Map();
    for (const type of this.types) {
      // The console would cut "combat.Boxer" down to "c…t.Boxer".
      this.prototypes.set(type.name, { [Symbol.toStringTag]: type.name.replace(/^\w+\.|\{.*/g, "") });
      this.named.set(spelling(type.name), [...this.named.get(spelling(type.name)) ?? [], type]);
    }
  }

  /** Finds the function that Go is stopped in, and its view of its arguments. */
  stop() {
    // The console's code runs on top of the stopped program's stack.
    const { stackTraceLimit } = /** @type {any} */ (Error);
    Object.assign(Error, { stackTraceLimit: 50 });
    const stack = new Error().stack ?? "";
    Object.assign(Error, { stackTraceLimit });
    const [top, caller] = stack.split("\n").filter((frame) => frame.includes("wasm-function["));
    const offset = top ? parseInt(top.slice(top.lastIndexOf(":") + 1), 16) : -1;
    const func = this.layouts.functions.findLast(({ start }) => start <= offset);
    const spans = func?.spans ?? [];
    let view = 0;
    for (let i = 0, start = func?.start ?? 0; i < spans.length && (start += spans[i]) <= offset; i += 2) {
      view = spans[i + 1];
    }
    // The scheduler comes in at the top of a function to resume it in the middle.
    const resumed = view === entry && (!caller || caller.includes("wasm_pc_f_loop"));
    return func && view && !resumed ? { func, view, offset } : undefined;
  }
}

/** One look at the memory. It is not kept, since memory that grows has a new buffer. */
class Reading {
  /** @param {Program} program */
  constructor(program) {
    this.program = program;
    this.bytes = new DataView(program.memory.buffer);
  }

  /**
   * Reads a pointer or a length, which never needs the upper half of its word.
   * @param {number} at
   */
  word(at) {
    return this.bytes.getUint32(at, true);
  }

  /** @param {Type | number} [type] or its number in the layouts */
  type(type = 0) {
    return typeof type === "number" ? this.program.types[type] : type;
  }

  /**
   * @param {Place} place
   * @param {Field} field
   * @returns {Place}
   */
  part({ at, holds }, field) {
    return { type: this.type(field.type), at: at && at + field.offset, holds };
  }

  /**
   * @param {Place} place of a struct
   * @param {string} name
   */
  field(place, name) {
    const field = place.type.fields?.find((field) => field.name === name);
    return field && this.value(this.part(place, field), true);
  }

  /**
   * @param {Place} place
   * @param {boolean} near whether to read the small things that a struct's fields refer to
   * @returns {unknown}
   */
  value(place, near) {
    const { type, at } = place;
    switch (type.kind) {
      case "struct":
        return this.struct(place, near);
      case "array":
        return times(type.length ?? 0, (i) => {
          const elem = this.type(type.elem);
          return this.value({ type: elem, at: at + i * elem.size, holds: place.holds }, near);
        });
      case "pointer": case "slice": case "interface": case "any": {
        const target = this.follow(place);
        return target && this.value(target, near);
      }
      case "map":
        return this.word(at) ? this.map(place) : null;
      case "func":
        return this.word(at) ? this.func(this.word(at)) : null;
      case "chan":
        return this.word(at) ? `(${type.name})` : null;
      case "string":
        return this.text(this.word(at), this.word(at + word));
      case "bool":
        return this.bytes.getUint8(at) !== 0;
      case "float32": case "float64":
        return this.float(at, type.size);
      case "complex64": case "complex128":
        return [this.float(at, type.size / 2), this.float(at + type.size / 2, type.size / 2)];
      case "unknown":
        return `(${type.name || "a value"}, whose layout is not known)`;
      default:
        return meaning(type, this.integer(place));
    }
  }

  /**
   * @param {number} at
   * @param {number} size
   */
  float(at, size) {
    return size === word ? this.bytes.getFloat64(at, true) : this.bytes.getFloat32(at, true);
  }

  /**
   * Gives a bigint only where a number would not be exact.
   * @param {Place} place
   */
  integer({ type, at }) {
    const { bytes } = this;
    const signed = type.kind.startsWith("int");
    switch (type.size) {
      case 1:
        return signed ? bytes.getInt8(at) : bytes.getUint8(at);
      case 2:
        return signed ? bytes.getInt16(at, true) : bytes.getUint16(at, true);
      case 4:
        return signed ? bytes.getInt32(at, true) : bytes.getUint32(at, true);
    }
    const value = (signed ? bytes.getInt32(at + 4, true) : this.word(at + 4)) * 2 ** 32 + this.word(at);
    if (Number.isSafeInteger(value)) {
      return value;
    }
    return signed ? bytes.getBigInt64(at, true) : bytes.getBigUint64(at, true);
  }

  /**
   * Reads UTF-8. What is not that is given a character for each byte.
   * @param {number} at
   * @param {number} length
   */
  text(at, length) {
    let bytes = "";
    for (let i = 0; i < length; i++) {
      bytes += String.fromCharCode(this.bytes.getUint8(at + i));
    }
    try {
      return decodeURIComponent(escape(bytes));
    } catch {
      return bytes;
    }
  }

  /** @param {number} closure which begins with a program counter */
  func(closure) {
    return `func ${this.program.functions.get(this.word(closure + 2))?.name ?? "(…)"}`;
  }

  /**
   * Returns a test of whether a place is still reached, and still has the words that it has now.
   * @param {Place} place
   * @param {number} count
   */
  unchanged({ at, holds }, count) {
    const { program } = this;
    const words = times(count, (i) => this.word(at + i * word));
    return () => holds() && words.every((was, i) => new Reading(program).word(at + i * word) === was);
  }

  /**
   * Finds what a pointer, a slice or an interface refers to.
   * @param {Place} place
   * @returns {Place | null}
   */
  follow(place) {
    const { type, at } = place;
    const first = this.word(at);
    if (!first) {
      return null;
    }
    const holds = this.unchanged(place, type.kind === "pointer" ? 1 : 2);
    if (type.kind === "pointer") {
      return { type: this.type(type.elem), at: first, holds };
    }
    if (type.kind === "slice") {
      const length = this.word(at + word);
      const { name, align, elem } = type;
      const size = length * this.type(elem).size;
      return { type: { name, kind: "array", size, align, elem, length }, at: first, holds };
    }
    // An interface with methods begins with its table of them, which names the type.
    const described = type.kind === "any" ? first : this.word(first + word);
    const direct = this.bytes.getUint8(described + descriptor.flags) & descriptor.direct;
    return { type: this.concrete(described), at: direct ? at + word : this.word(at + word), holds };
  }

  /**
   * Finds the layout of a type that Go's runtime describes.
   * @param {number} at
   * @returns {Type}
   */
  concrete(at) {
    const flags = this.bytes.getUint8(at + descriptor.flags);
    const kind = this.bytes.getUint8(at + descriptor.kind);
    const name = this.nameAt(at + descriptor.name).slice(flags & descriptor.extraStar ? 1 : 0);
    const size = this.word(at);
    if (!(flags & descriptor.named) && (kind === descriptor.pointer || kind === descriptor.slice)) {
      const elem = this.concrete(this.word(at + descriptor.elem));
      return { name, kind: kind === descriptor.slice ? "slice" : "pointer", size, align: word, elem };
    }
    // Two packages may have one name, and so may the types in two functions.
    const path = flags & descriptor.named && kind === descriptor.struct && this.nameAt(at + descriptor.structPackage);
    const namesakes = this.program.named.get(spelling(name)) ?? [];
    const fits = namesakes.filter((type) => type.size === size && (!path || type.path === path));
    return fits.length === 1 ? fits[0] : { name, kind: "unknown", size, align: word };
  }

  /**
   * Reads a name in a descriptor: a byte of flags, a length in seven bits to the byte, and the text.
   * @param {number} field
   */
  nameAt(field) {
    const at = this.program.layouts.typeData + this.word(field) + 1;
    const low = this.bytes.getUint8(at), high = this.bytes.getUint8(at + 1);
    return low < 128 ? this.text(at + 1, low) : this.text(at + 2, low - 128 + high * 128);
  }

  /**
   * Makes an object that the console shows under the name of a type or a function.
   * @param {string} name
   * @param {PropertyDescriptorMap} properties
   */
  record(name, properties) {
    return Object.create(this.program.prototypes.get(name) ?? {}, properties);
  }

  /**
   * @param {Place} place
   * @param {boolean} near
   */
  struct(place, near) {
    const properties = Object.create(null);
    for (const field of place.type.fields ?? []) {
      if (field.name !== "_") {
        properties[field.name] = this.property(field.name, this.part(place, field), near && !field.embedded);
      }
    }
    for (const [name, part] of this.promoted(place)) {
      properties[name] = this.property(name, part, near);
    }
    return this.record(place.type.name, properties);
  }

  /**
   * Lists the fields that Go promotes from what a struct embeds: the shallowest of
   * each name, if there is just one. Unlike Go, it can also see into an embedded
   * interface, which is how one game wraps another.
   * @param {Place} place
   */
  promoted(place) {
    /** @type {[string, Place][]} */
    const found = [];
    if (!place.type.fields?.some((field) => field.embedded)) {
      return found;
    }
    const hidden = ["_"];
    const visited = [place];
    for (let level = this.fields(place); level.length > 0;) {
      hidden.push(...level.map(({ name }) => name));
      const inner = level.filter(({ embedded }) => embedded).map(({ part }) => this.embedded(part))
        .filter((struct) => !visited.some(({ type, at }) => type === struct.type && at === struct.at));
      visited.push(...inner);
      level = inner.flatMap((struct) => this.fields(struct));
      const names = level.map(({ name }) => name);
      for (const { name, part } of level) {
        if (part.at && !hidden.includes(name) && names.indexOf(name) === names.lastIndexOf(name)) {
          found.push([name, part]);
        }
      }
    }
    return found;
  }

  /** @param {Place} place */
  fields(place) {
    return (place.type.fields ?? []).map((field) => (
      { name: field.name, embedded: field.embedded, part: this.part(place, field) }
    ));
  }

  /**
   * Finds what a struct embeds. One behind a nil pointer lies at 0, and still hides deeper fields.
   * @param {Place} place
   */
  embedded(place) {
    const type = place.type.kind === "pointer" ? this.type(place.type.elem) : place.type;
    return (place.at && this.innermost(place)) || { type, at: 0, holds: place.holds };
  }

  /**
   * Follows pointers and interfaces as far as they go.
   * @param {Place | null} place
   * @returns {Place | null}
   */
  innermost(place) {
    return place && indirect.includes(place.type.kind) ? this.innermost(this.follow(place)) : place;
  }

  /**
   * Gives a field its value now, or else a getter, which the console shows as (...).
   * @param {string} name
   * @param {Place} place
   * @param {boolean} near
   * @returns {PropertyDescriptor}
   */
  property(name, place, near) {
    const beyond = this.sizeBeyond(place);
    const exported = name[0] !== name[0].toLowerCase();
    if (place.type.size <= (exported ? many : few) && beyond <= (near ? few : 0)) {
      return { enumerable: true, value: this.value(place, near && beyond === 0) };
    }
    const { program } = this;
    const get = () => {
      if (!place.holds()) {
        throw new Error("The program has moved on from this value. Ask for it again.");
      }
      return new Reading(program).value(place, true);
    };
    return { enumerable: true, get };
  }

  /**
   * Says roughly how many bytes a value refers to.
   * @param {Place} place
   * @returns {number}
   */
  sizeBeyond(place) {
    const { type, at } = place;
    switch (type.kind) {
      case "pointer": case "interface": case "any":
        return this.innermost(place)?.type.size ?? 0;
      case "slice":
        return this.word(at + word) * this.type(type.elem).size;
      case "map":
        return this.word(at) && this.word(this.word(at)) * (this.type(type.key).size + this.type(type.elem).size);
      case "array":
        return [...indirect, "slice", "map"].includes(this.type(type.elem).kind) ? type.size : 0;
      default:
        return 0;
    }
  }

  /**
   * Reads a map whose keys are strings as an object, and any other as a Map.
   * @param {Place} place
   */
  map(place) {
    const { type } = place;
    const key = this.type(type.key), elem = this.type(type.elem), at = this.word(place.at);
    if (!this.program.layouts.knownMaps || key.kind === "unknown" || elem.kind === "unknown") {
      return `(${type.name} of ${this.word(at)}, whose layout is not known)`;
    }
    const [keyIn, elemIn] = [key, elem].map((elem) => (
      elem.size > hashMap.largestInSlot ? { name: "", kind: "pointer", size: word, align: word, elem } : elem
    ));
    const elemOffset = roundUp(keyIn.size, elemIn.align);
    // A struct is padded so as not to end in an empty field.
    const slotEnd = elemOffset + (elemIn.size || Math.min(keyIn.size, 1));
    const slotSize = roundUp(slotEnd, Math.max(keyIn.align, elemIn.align));
    const holds = this.unchanged({ type, at, holds: this.unchanged(place, 1) }, hashMap.tables / word + 1);

    /** @type {[unknown, unknown][]} */
    const entries = [];
    for (const group of this.groups(at, word + hashMap.slots * slotSize)) {
      for (let i = 0; i < hashMap.slots; i++) {
        const slot = group + word + i * slotSize;
        if (this.bytes.getUint8(group + i) < hashMap.empty) {
          entries.push([
            this.value({ type: keyIn, at: slot, holds }, false),
            this.value({ type: elemIn, at: slot + elemOffset, holds }, false),
          ]);
        }
      }
    }
    if (key.kind !== "string") {
      const map = new Map();
      entries.forEach(([key, value]) => map.set(key, value));
      return map;
    }
    const properties = Object.create(null);
    entries.forEach(([key, value]) => (properties[String(key)] = { enumerable: true, value }));
    return this.record(type.name, properties);
  }

  /**
   * Lists a map's groups. A small one has no tables, and at most one group.
   * @param {number} at
   * @param {number} size of a group
   */
  groups(at, size) {
    const directory = this.word(at + hashMap.directory);
    const tables = times(this.word(at + hashMap.tables), (i) => this.word(directory + i * word));
    if (tables.length === 0) {
      return directory ? [directory] : [];
    }
    return tables.filter((table, i) => table !== tables[i - 1]).flatMap((table) => (
      times(this.word(table + hashMap.lastGroup) + 1, (i) => this.word(table + hashMap.groups) + i * size)
    ));
  }

  /**
   * Reads the receiver and arguments of the function that Go is stopped in. It
   * leaves out any that the stack cannot be trusted to hold at that place.
   */
  arguments() {
    const { program } = this;
    const stop = program.stop();
    if (!stop) {
      return undefined;
    }
    const { func, view, offset } = stop;
    const sp = program.stackPointer.value;
    // A call that has returned leaves its return address, in this function, just below.
    const returned = this.word(sp - word + 2) === func.number && this.bytes.getUint16(sp - word) !== 0;
    if (view !== entry && view & returning && !returned) {
      return undefined;
    }
    const at = sp + (view === entry ? 0 : func.frame) + word; // above the return address
    const here = () => program.stackPointer.value === sp && program.stop()?.offset === offset;
    const frame = { type: this.type(0), at, holds: here };

    const properties = Object.create(null);
    func.arguments?.forEach((argument, i) => {
      if (view & (2 << i) && argument.name && argument.name !== "_") {
        properties[argument.name] = { enumerable: true, value: this.value(this.part(frame, argument), false) };
      }
    });
    return this.record(func.name, properties);
  }
}

/**
 * Evens out how go/types and the runtime write the name of a type.
 * @param {string} name
 */
function spelling(name) {
  return name.split(" ").join("").split("interface{}").join("any");
}

/**
 * Gives an integer as what it stands for: a constant's name, or a number of whole units.
 * @param {Type} type
 * @param {number | bigint} value
 */
function meaning({ constants, flags, one }, value) {
  if (typeof value === "bigint") {
    return value;
  }
  if (!constants || !flags) {
    return constants?.[value] ?? value / (one ?? 1);
  }
  const set = Object.keys(constants).map(Number).filter((bit) => Math.floor(value / bit) % 2 === 1);
  const named = value > 0 && set.reduce((sum, bit) => sum + bit, 0) === value;
  return named ? set.map((bit) => constants[bit]).join("|") : value;
}

/**
 * @template T
 * @param {number} count
 * @param {(i: number) => T} make
 */
function times(count, make) {
  return Array(count).fill(0).map((_, i) => make(i));
}

/**
 * @param {number} size
 * @param {number} align
 */
function roundUp(size, align) {
  return Math.ceil(size / align) * align;
}

/**
 * `arcade build` fills this in.
 * @returns {Layouts}
 */
function layouts() {
  return JSON.parse("{}");
}
