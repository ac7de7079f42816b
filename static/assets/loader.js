// Downloads the Go program, starts it, and says why if that fails.
// Everything else on the page is done in Go: start at static/wasm.
"use strict";

(() => {
  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @type {(name: string, values?: Record<string, unknown>) => string} */
  const sentence = Reflect.get(window, "arcadeSentence");

  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const address = script.dataset.wasm ?? "";
  const size = Number(script.dataset.size);

  /** A failure whose message is fit to show. */
  class Failure extends Error {
    /**
     * @param {string} kind the value for data-error
     * @param {string} message
     */
    constructor(kind, message) {
      super(message);
      this.kind = kind;
    }
  }

  const cutShort = () => new Failure("truncated", sentence("cut-short"));
  const blocked = () => new Failure("blocked", sentence("policy"));

  /** @param {Failure} failure */
  function show(failure) {
    byId("arcade").dataset.error = failure.kind;
    byId("failure-cause").textContent = failure.message;
    byId("failure").hidden = false;
    byId("failure-title").focus();
    byId("announcer").textContent = failure.message;
  }

  /** Says why the program could not be fetched. */
  function unreachable() {
    if (location.protocol === "file:") {
      return new Failure("blocked", sentence("file"));
    }
    if (window.origin === "null") {
      return new Failure("blocked", sentence("sandbox"));
    }
    return new Failure("network", sentence("network"));
  }

  /** @param {string} address of a part of the program */
  async function request(address) {
    const response = await fetch(address).catch(() => {
      throw unreachable();
    });
    if (!response.ok || !response.body) {
      throw new Failure("missing", sentence("status", { status: response.status, address }));
    }
    return response;
  }

  /** Leaves the catalogue of the page's language, if it has one, where the program looks for it. */
  async function fetchCatalogue() {
    const address = script.dataset.catalogue;
    if (address) {
      const response = await request(address);
      Reflect.set(window, "arcadeCatalogue", await response.json().catch(() => {
        throw new Failure("missing", sentence("not-a-program", { address }));
      }));
    }
  }

  /** Reads the program whatever type it is served as, showing progress. */
  async function download() {
    const response = await request(address);
    // Only a module compiled from its response has an address, and devtools
    // look for the source map beside that. It takes the type application/wasm.
    const streaming = (async () => WebAssembly.compileStreaming(response.clone()))().catch(() => null);
    const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
    let received = 0;
    const counted = response.body?.pipeThrough(new TransformStream({
      transform(chunk, next) {
        received += chunk.length;
        progress.value = received;
        next.enqueue(chunk);
      },
    }));
    const bytes = await new Response(counted).arrayBuffer().catch(() => {
      throw cutShort();
    });
    return { bytes, streamed: await streaming };
  }

  /** @param {{bytes: ArrayBuffer, streamed: WebAssembly.Module | null}} downloaded */
  async function compile({ bytes, streamed }) {
    try {
      return streamed ?? await WebAssembly.compile(bytes);
    } catch (error) {
      // Only a policy refuses the empty module.
      await WebAssembly.compile(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)).catch(() => {
        throw blocked();
      });
      if (!new TextDecoder().decode(bytes.slice(0, 4)).startsWith("\0")) {
        throw new Failure("missing", sentence("not-a-program", { address }));
      }
      throw bytes.byteLength < size ? cutShort() : new Failure("damaged", sentence("damaged", { error }));
    }
  }

  /** Loads the adapter for a parent page, if the frame's name asks for it. */
  async function meetParent() {
    const source = script.dataset.parentAdapter;
    if (!source || window.name !== "arcade-host" || window.parent === window) {
      return;
    }
    const adapter = document.createElement("script");
    adapter.src = source;
    await new Promise((resolve, reject) => {
      adapter.onload = resolve;
      adapter.onerror = () => reject(new Failure("missing", sentence("no-adapter")));
      document.head.append(adapter);
    });
  }

  /**
   * Fetches the script that shows Go's values in the console, if the program names one.
   * @param {WebAssembly.Module} program
   * @param {WebAssembly.Instance} instance
   * @param {Event} event whose detail is the Session's address
   */
  function showValues(program, instance, event) {
    for (const name of WebAssembly.Module.customSections(program, "values")) {
      import(new URL(new TextDecoder().decode(name), new URL(address, location.href)).href)
        .then(({ expose }) => expose(byId("arcade"), instance.exports, Reflect.get(event, "detail")))
        .catch((error) => console.warn("Go's values cannot be shown.", error));
    }
  }

  async function run() {
    if (typeof WebAssembly === "undefined") {
      throw new Failure("unsupported", sentence("no-webassembly"));
    }
    if (document.querySelector("canvas") && !document.createElement("canvas").getContext("2d")) {
      throw new Failure("unsupported", sentence("no-canvas"));
    }
    const Go = Reflect.get(globalThis, "Go");
    if (!Go) {
      throw new Failure("missing", sentence("no-support"));
    }
    const go = new Go();
    const [program] = await Promise.all([download().then(compile), fetchCatalogue(), meetParent()]);
    const instance = await WebAssembly.instantiate(program, go.importObject);
    addEventListener("arcade-inspect", (event) => showValues(program, instance, event), { once: true });
    await go.run(instance);
    byId("failure-title").textContent = sentence("stopped");
    throw new Failure("exited", sentence("exited"));
  }

  // A fetch that a policy refuses fails like any other, so listen for the cause.
  let refused = false;
  document.addEventListener("securitypolicyviolation", (event) => {
    const enforced = event.disposition === "enforce" && event.effectiveDirective === "connect-src";
    if (enforced && event.blockedURI.endsWith(".wasm")) {
      refused = true;
      show(blocked());
    }
  });
  byId("reload").addEventListener("click", () => location.reload());
  run().catch((error) => {
    if (!refused) {
      show(error instanceof Failure ? error : new Failure("crashed", sentence("crashed", { error })));
    }
  });
})();
