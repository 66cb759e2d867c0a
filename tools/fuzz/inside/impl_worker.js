// Calls a user's rule on a batch of cases. calls.hpp describes the exchange, and protocol.hpp the serving.
// Usage: impl_worker.js run|serve RULE FUNCTION...
"use strict";
const fs = require("fs");
const vm = require("vm");

const [NUMBER, INPUT, INPUT_AND_OUTPUT, OUTPUT] = [0, 2, 3, 4];
const LIST_FUNCTIONS = -2;
const [REQUEST_FD, REPLY_FD] = [3, 4];
const SIGPROF = 27;
const [mode, file, ...names] = process.argv.slice(2);

/** @returns {Promise<any[]>} the functions, whether a script declares them or a module exports them */
async function load() {
  if (file.endsWith(".mjs")) {
    const exported = await import(file);
    return names.map((name) => exported[name] ?? exported.default?.[name]);
  }
  const found = names.map((name) => `module.exports.${name} ?? (typeof ${name} === "function" ? ${name} : undefined)`);
  const source = fs.readFileSync(file, "utf8").replace(/^#!/, "//");
  const script = new vm.Script(`(function (exports, require, module) {${source}\n;return [${found}]})`, { filename: file });
  const own = { exports: {} };
  return script.runInThisContext()(own.exports, require, own);
}

/** @param {any} list */
function numbers(list) {
  const cells = Array.from(list, (/** @type {any} */ cell) => (typeof cell === "bigint" ? Number(cell) : cell));
  const fits = (/** @type {any} */ cell) => Number.isInteger(cell) && (cell | 0) === cell;
  if (!cells.every(fits)) throw new Error(`it returned what is no whole number of 32 bits: ${cells}`.slice(0, 200));
  return cells;
}

/**
 * @param {(...values: any[]) => any} rule
 * @param {number} count
 * @param {() => number} next
 * @returns {number[]}
 */
function answer(rule, count, next) {
  /** @type {(length: number) => number[]} */
  const take = (length) => Array.from({ length }, next);
  const grids = [];
  const others = [];
  let changed;
  let room;
  while (count-- > 0) {
    const [kind, value] = take(2);
    if (kind === NUMBER) others.push(value);
    if (kind < INPUT) continue;
    const columns = next();
    if (kind === OUTPUT) {
      room = value;
      continue;
    }
    const cells = columns ? Array.from({ length: value / columns }, () => take(columns)) : take(value);
    if (columns) grids.push(cells);
    else others.push(cells);
    if (kind === INPUT_AND_OUTPUT) changed = { cells, length: value, columns };
  }
  const result = rule(...grids, ...others);
  if (room !== undefined) return [result.length, ...[...numbers(result), ...Array(room).fill(0)].slice(0, room)];
  if (!changed) return numbers([result]);
  const { cells, length, columns } = changed;
  const rows = (columns ? Array.from(result ?? cells) : [result ?? cells]).map(numbers);
  if (rows.some((row) => row.length !== (columns || length)) || rows.flat().length !== length) {
    throw new Error(`it returned a list of another size: ${JSON.stringify(result)}`.slice(0, 200));
  }
  return [0, ...rows.flat()];
}

/**
 * @param {any[]} functions
 * @returns {number} the wait status
 */
function runBatch(functions) {
  const words = new Int32Array(new Uint8Array(fs.readFileSync(0)).buffer);
  /** @type {number[]} */
  const reply = [];
  let at = 1;
  const next = () => words[at++];
  const work = () => {
    while (at < words.length) {
      const [call, count] = [next(), next()];
      reply.push(...(call === LIST_FUNCTIONS ? functions.map((rule) => Number(!!rule)) : answer(functions[call], count, next)));
    }
  };
  try {
    Reflect.set(globalThis, "rulefuzzWork", work);
    new vm.Script("rulefuzzWork()").runInThisContext({ timeout: words[0] });
  } catch (/** @type {any} */ error) {
    if (error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return SIGPROF;
    fs.writeSync(2, `${error?.stack ?? error}`.split("\n").filter((line) => !/impl_worker|node:|evalmachine/.test(line)).join("\n"));
    return 1 << 8;
  }
  fs.writeSync(1, new Int32Array(reply));
  return 0;
}

// What the rule prints must not mix with the results.
Reflect.set(Reflect.get(process, "stdout"), "write", () => true);
load().then((functions) => {
  if (mode === "run") {
    const status = runBatch(functions);
    process.exit(status === SIGPROF ? 128 + SIGPROF : status >> 8);
  }
  while (fs.readSync(REQUEST_FD, Buffer.alloc(1)) === 1) {
    const start = Date.now();
    fs.writeSync(REPLY_FD, `${runBatch(functions)} ${1000 * (Date.now() - start)} 0 0\n`);
  }
});
