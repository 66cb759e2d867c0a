// The little of node that contest code uses, rebuilt inside each context, so that no object outlives a case.
// Anything else marks the run as unsupported, and the submission then runs cold.
"use strict";

/**
 * Its text is evaluated in the context, so it may use nothing outside itself.
 * @param {string} input
 * @param {string} nodeGlobals the names of the globals that node has and a bare context lacks
 * @param {string} file
 * @param {boolean} strict
 */
function makeWorld(input, nodeGlobals, file, strict) {
  /** @typedef {(...values: any[]) => any} Callback */
  const MOST_OUTPUT = 17 << 20;
  const ONE_CHUNK = 1 << 16;
  let output = "";
  let unsupported = false;
  let inputTaken = false;
  /** @type {number | undefined} */
  let status;
  /** @type {Callback[]} */
  const tasks = [];

  /** @returns {never} */
  function giveUp() {
    unsupported = true;
    throw new Error("unsupported");
  }

  /**
   * @template {object} T
   * @param {T} members
   * @returns {T}
   */
  const only = (members) =>
    new Proxy(members, {
      get: (target, name) => (name in target || name === "then" ? Reflect.get(target, name) : giveUp()),
      has: (target, name) => name in target || giveUp(),
      set: giveUp,
      ownKeys: giveUp,
    });

  /** @param {unknown} text */
  function write(text) {
    if (typeof text !== "string" || output.length > MOST_OUTPUT) giveUp();
    if (status === undefined) output += text;
    return true;
  }

  /** @param {unknown[]} values */
  function log(...values) {
    if (values.length > 1 && typeof values[0] === "string" && values[0].includes("%")) giveUp();
    const shown = values.map((value) => {
      if (Object(value) === value) giveUp();
      return typeof value === "bigint" ? `${value}n` : Object.is(value, -0) ? "-0" : String(value);
    });
    write(shown.join(" ") + "\n");
  }

  function takeInput() {
    if (inputTaken) giveUp();
    inputTaken = true;
    return input;
  }

  /** @param {unknown} encoding */
  const isPlain = (encoding) => encoding === undefined || /^(utf-?8|ascii)$/i.test(String(encoding));
  const takeBuffer = () => {
    const text = takeInput();
    const toString = (/** @type {unknown[]} */ ...how) => (how.length < 2 && isPlain(how[0]) ? text : giveUp());
    return only({ toString, [Symbol.toPrimitive]: () => text });
  };

  /** @param {string[]} events */
  function emitter(events) {
    /** @type {[string, Callback][]} */
    const listeners = [];
    return {
      listen: (/** @type {string} */ event, /** @type {Callback} */ listener) =>
        events.includes(event) ? listeners.push([event, listener]) : giveUp(),
      emit(/** @type {string} */ event, /** @type {unknown[]} */ ...values) {
        for (const [name, listener] of listeners.slice()) if (name === event) listener(...values);
      },
    };
  }

  const stdinEvents = emitter(["data", "end"]);
  let decodes = false;
  /** @type {object} */
  const stdin = only({
    fd: 0,
    resume: () => stdin,
    setEncoding: (/** @type {unknown} */ encoding) => (isPlain(encoding) ? ((decodes = true), stdin) : giveUp()),
    on(/** @type {string} */ event, /** @type {Callback} */ listener) {
      stdinEvents.listen(event, listener);
      if (event !== "data") return stdin;
      if (input.length === 0 || input.length >= ONE_CHUNK) giveUp();
      tasks.push(
        () => stdinEvents.emit("data", decodes ? takeInput() : takeBuffer()),
        () => stdinEvents.emit("end"),
      );
      return stdin;
    },
  });

  /** @param {any} options */
  function createInterface(options) {
    if (options !== stdin && (options.input !== stdin || options.terminal)) giveUp();
    const lines = takeInput().split("\n");
    if (lines[lines.length - 1] === "") lines.pop();
    const events = emitter(["line", "close"]);
    let delivered = false;
    let closed = false;
    let unread = lines.length;
    function close() {
      // After an early close, node still delivers the chunk at hand, and no later one.
      if (!delivered || (unread > 0 && input.length >= ONE_CHUNK)) giveUp();
      if (closed) return;
      closed = true;
      events.emit("close");
    }
    tasks.push(() => {
      delivered = true;
      for (const line of lines) {
        --unread;
        events.emit("line", line);
      }
    }, close);
    /** @type {object} */
    const reader = only({
      on: (/** @type {string} */ event, /** @type {Callback} */ listener) => (events.listen(event, listener), reader),
      close,
      async *[Symbol.asyncIterator]() {
        if (delivered) giveUp();
        await new Promise((resolve) => events.listen("close", resolve));
        yield* lines;
      },
    });
    return reader;
  }

  /**
   * @param {unknown} path
   * @param {any} options
   */
  function readFileSync(path, options) {
    const isLocalFile = !strict && typeof path === "string" && /(dev\/stdin|\.txt|\.in)$/.test(path);
    if (path !== 0 && path !== "/dev/stdin" && !isLocalFile) giveUp();
    const encoding = options?.encoding ?? options;
    return encoding === undefined ? takeBuffer() : isPlain(encoding) ? takeInput() : giveUp();
  }

  const ignore = () => true;
  const fakeProcess = only({
    platform: "linux",
    argv: ["node", file],
    env: only({ ONLINE_JUDGE: undefined, LOGNAME: undefined, USER: undefined, USERNAME: undefined }),
    stdin,
    stdout: only({ write: (/** @type {unknown[]} */ ...values) => (values.length === 1 ? write(values[0]) : giveUp()) }),
    stderr: only({ write: (/** @type {unknown} */ text) => typeof text === "string" || giveUp() }),
    exit(code = 0) {
      if (!Number.isInteger(code)) giveUp();
      status ??= code;
      throw new Error("exit");
    },
  });
  /** @type {Record<string, object>} */
  const modules = { fs: only({ readFileSync }), readline: only({ createInterface }), process: fakeProcess };
  const fakeModule = { exports: {} };
  const fakeRequire = (/** @type {string} */ name) => modules[name.replace(/^node:/, "")] ?? giveUp();
  fakeRequire.main = fakeModule;

  /** @type {Record<string, unknown>} */
  const given = { process: fakeProcess, global: globalThis };
  for (const name of nodeGlobals.split(" ")) {
    Object.defineProperty(globalThis, name, name in given ? { value: given[name] } : { get: giveUp, set: giveUp });
  }
  Object.defineProperty(globalThis, "console", { value: only({ log, info: log, error: ignore, warn: ignore }) });

  /** @param {Callback} task */
  function attempt(task) {
    try {
      task();
    } catch {
      status ??= 1;
    }
  }

  return {
    start(/** @type {Callback} */ main) {
      const folder = file.slice(0, file.lastIndexOf("/"));
      attempt(() => main.call(fakeModule.exports, fakeModule.exports, fakeRequire, fakeModule, file, folder));
    },
    /** Runs the next event, and returns whether there was one. */
    step() {
      const task = status === undefined ? tasks.shift() : undefined;
      if (task) attempt(task);
      return task !== undefined;
    },
    result: () => ({ output, status, unsupported }),
  };
}

module.exports = { makeWorld };
