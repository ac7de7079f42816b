// @ts-nocheck: this runs in Node, whose types are not installed.
// Runs the witness, compares what it reports with what values.js reads, and prints a verdict.
/* global process */
import { readFileSync } from "node:fs";
import { Session } from "node:inspector";
import "./wasm_exec.js";
import { expose } from "./values.mjs";

const verdict = { differences: [], looks: 0, values: 0, grew: false, stops: {} };

/** `want` is as testdata/witness/report_js.go writes it. */
function compare(path, read, want) {
  try {
    compareRead(path, read(), want);
  } catch (error) {
    verdict.differences.push(`${path}: ${error.stack}`);
  }
}

function compareRead(path, got, want) {
  verdict.values++;
  const differ = () => void verdict.differences.push(`${path} is ${got}, but Go has ${text(want)?.slice(0, 200)}`);
  const expect = (same) => same || differ();
  if (want === null || typeof want !== "object") {
    expect(got === want);
  } else if (want.elements) {
    if (expect(Array.isArray(got) && got.length === want.length)) {
      Object.entries(want.elements).forEach(([i, element]) => compare(`${path}[${i}]`, () => got[i], element));
    }
  } else if (want.fields) {
    if (expect(got && typeof got === "object")) {
      Object.entries(want.fields).forEach(([name, field]) => compare(`${path}.${name}`, () => got[name], field));
      want.absent?.forEach((name) => expect(!(name in got)));
    }
  } else if (want.entries) {
    const pairs = got instanceof Map ? [...got] : Object.entries(got ?? {});
    const entries = new Map(pairs.map(([key, value]) => [text(key), value]));
    expect(entries.size === want.entries.length);
    for (const [key, value] of want.plainKeys ? want.entries : []) {
      compare(`${path}[${key}]`, () => entries.get(text(key)), value);
    }
  } else if ("orName" in want) {
    expect(got === want.orName || typeof got === "string");
  } else if (want.like) {
    expect(new RegExp(want.like).test(String(got)));
  } else {
    expect(want.seen && got);
  }
}

const text = (value) => JSON.stringify(value);

/** Stops at every instruction of the witness's own functions, and compares whichever arguments are shown. */
function stopEverywhere(arcade, expected) {
  const inspector = new Session();
  const ask = (method, params) => {
    let answer;
    inspector.post(method, params, (error, result) => (answer = error ?? result));
    if (answer instanceof Error) throw answer;
    return answer;
  };
  let scriptId;
  inspector.connect();
  inspector.on("Debugger.scriptParsed", ({ params }) => {
    scriptId = params.scriptLanguage === "WebAssembly" ? params.scriptId : scriptId;
  });
  inspector.on("Debugger.paused", () => {
    let args;
    compare("a stop", () => void (args = arcade.args), undefined);
    const name = args?.[Symbol.toStringTag];
    const stop = `${name}: ${Object.keys(args ?? {})}`;
    verdict.stops[stop] = (verdict.stops[stop] ?? 0) + 1;
    for (const argument in args) {
      compare(`${name}'s ${argument}`, () => args[argument], expected().fields[argument]);
    }
    ask("Debugger.resume");
  });
  ask("Debugger.enable");

  const script = readFileSync("values.mjs", "utf8");
  const { functions } = JSON.parse(script.match(/JSON\.parse\('(.*)'\)/)[1].replace(/\\(.)/g, "$1"));
  const probes = /^main\.(\(\*probe\)\.keeps|drops|loops|changes|recovers|leaf|calls\.func1)$/;
  for (const { start, spans } of functions.filter(({ name }) => probes.test(name))) {
    const end = start + spans.reduce((sum, n, i) => (i % 2 ? sum : sum + n), 0);
    const at = (columnNumber) => ({ scriptId, lineNumber: 0, columnNumber });
    for (const location of ask("Debugger.getPossibleBreakpoints", { start: at(start), end: at(end) }).locations) {
      ask("Debugger.setBreakpoint", { location });
    }
  }
}

const go = new Go();
go.argv = ["witness", ...process.argv.slice(2)];
go.env = { GODEBUG: "clobberfree=1" }; // so that reading what has been collected is felt
const { instance } = await WebAssembly.instantiate(readFileSync("witness.wasm"), go.importObject);
console.info = () => {};
console.log = console.error; // what Go prints

let arcade, expected, firstSize;
Object.assign(globalThis, {
  watch(session) {
    expose((arcade = {}), instance.exports, session);
    firstSize ??= instance.exports.mem.buffer.byteLength;
  },
  look(when, report) {
    compare(when, () => arcade, JSON.parse(report));
    verdict.looks++;
    verdict.grew ||= instance.exports.mem.buffer.byteLength > firstSize;
  },
  expectArguments(report) {
    if (!expected) stopEverywhere(arcade, () => expected);
    expected = JSON.parse(report);
  },
  /** Keeps a value with an unread pointer in it, and returns a test that it is refused later. */
  keep(field, name) {
    const kept = arcade.game[field];
    return () => {
      try {
        verdict.differences.push(`${name} was read as ${kept[name]} after it had gone`);
      } catch (error) {
        compare("the refusal", () => error.message, { like: "moved on" });
      }
    };
  },
});
go.exit = (code) => (process.exitCode = code);
await go.run(instance);
process.stdout.write(JSON.stringify(verdict));
