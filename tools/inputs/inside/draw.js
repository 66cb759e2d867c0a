// Runs a JavaScript generator with each random number a choice, once for each request or else once.
// exchange.hpp describes the script and the tape, and protocol.hpp the requests.
"use strict";
const fs = require("fs");
const vm = require("vm");

const [REQUEST_FD, REPLY_FD, TAPE_FD, SCRIPT_FD] = [3, 4, 7, 8];
const [NUMBER, SIZE, KIND] = [0, 1, 2];
const [MOST_CHOICES, MOST_OUTPUT, STEPS, TOO_LARGE] = [2e6, 1 << 27, 2 ** 40, 93];
/** @type {any} */
const node = process;
const file = node.argv[1].replace(/[^/]*$/, "generator.cjs");
/** @type {string[]} */
const given = node.argv;
const leave = node.exit.bind(node);

// A whole number shrinks better than the fraction that it was made from.
const source = fs.readFileSync(file, "utf8").replace(/^#!/, "//")
  .replace(/Math\.floor\(\s*Math\.random\(\)\s*\*\s*([\w$.]+|\([^()]*\))\s*\)/g, "Math.rulefuzzBelow($1)");
const generator = new vm.Script(`(function (require, module, exports) {${source}\n})`, { filename: file }).runInThisContext();

class Stop {
  /** @param {number} code */
  constructor(code) {
    this.code = code;
  }
}

function labelOfCaller() {
  /** @type {any} */
  const errors = Error;
  const usual = errors.prepareStackTrace;
  errors.prepareStackTrace = (/** @type {unknown} */ _, /** @type {any[]} */ frames) =>
    frames.reduce((label, frame) => (label * 8191 + frame.getPosition()) % 2147483629, 0) + 1;
  const label = Number(new Error().stack);
  errors.prepareStackTrace = usual;
  return label;
}

/** @param {string[]} tape */
function readScript(tape) {
  const numbers = fs.readFileSync(SCRIPT_FD, "utf8").trim().split(/\s+/).map(Number);
  let [, , , state, scale, , , flavour] = numbers;
  let at = 9;
  const list = (width = 1) => numbers.slice(at + 1, (at += 1 + width * Math.max(0, numbers[at])));
  const largest = list();
  const areAllSizes = numbers[at] < 0;
  const sizes = list();
  list();
  /** @type {Map<number, {given: number[], count: number}>} */
  const lanes = new Map();
  const laneOf = (/** @type {number} */ label) => {
    const lane = lanes.get(label) ?? { given: [], count: 0 };
    lanes.set(label, lane);
    return lane;
  };
  list(2).forEach((value, i, pairs) => i % 2 === 1 && laneOf(pairs[i - 1]).given.push(value));
  function word() {
    let x = (state = (state + 0x9e3779b9) % 2 ** 32);
    x = Math.imul(x ^ (x >>> 16), 0x21f0aaad);
    x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
    return ((x ^ (x >>> 15)) >>> 0) / 2 ** 32;
  }

  /**
   * @param {number} low
   * @param {number} high
   * @param {number} role
   */
  return function choose(low, high, role, label = labelOfCaller()) {
    const lane = laneOf(label);
    const count = lane.count++;
    if (role === NUMBER && (areAllSizes || sizes.includes(label))) role = SIZE;
    // A generator may draw until a value is new, so the longer it asks, the further the values reach.
    let reach = high - low;
    if (role === SIZE && reach > 5) reach = Math.min(reach, scale + (count >> 3));
    if (role === NUMBER && flavour >= 0 && flavour <= 1) reach = Math.min(reach, 9 + count);
    const drawn = count === 0 && largest.includes(label) ? high : low + Math.floor((word() + word() / 2 ** 32) * (reach + 1));
    const value = Math.min(Math.max(lane.given[count] ?? drawn, low), high);
    if (tape.push(`${label} ${role} ${low} ${high} ${value}\n`) > MOST_CHOICES) throw new Stop(TOO_LARGE);
    return value;
  };
}

/** @returns {number} the exit code */
function runOnce() {
  /** @type {string[]} */
  const tape = [];
  const choose = readScript(tape);
  let output = "";
  const write = (/** @type {unknown} */ text) => {
    if ((output += text).length > MOST_OUTPUT) throw new Error("it prints without end");
  };
  // It is as good as never 0, so it lies in the middle of its step.
  Math.random = () => (choose(0, STEPS - 1, KIND) + 0.5) / STEPS;
  const below = (/** @type {number} */ n) =>
    Number.isSafeInteger(n) && n > 0 ? choose(0, n - 1, NUMBER) : Math.floor(Math.random() * n);
  Object.assign(Math, { rulefuzzBelow: below });
  Object.assign(console, { log: (/** @type {unknown[]} */ ...values) => write(require("util").format(...values) + "\n") });
  node.stdout.write = write;
  node.exit = (code = 0) => {
    throw new Stop(code);
  };
  // A generator may use its seed in any way. So that is its first choice.
  const seed = String(choose(1, 2e9, KIND, 0));
  node.argv = given.map((argument) => argument.replace("{seed}", seed));
  let code = 0;
  try {
    const own = { exports: {} };
    generator(Object.assign((/** @type {string} */ name) => require(name), { main: own }), own, own.exports);
  } catch (error) {
    if (!(error instanceof Stop)) fs.writeSync(2, `${error}\n`);
    code = error instanceof Stop ? error.code : 1;
  }
  fs.writeSync(1, output);
  fs.writeSync(TAPE_FD, tape.join(""));
  return code;
}

if (!("RULEFUZZ_SERVE" in node.env)) leave(runOnce());
while (fs.readSync(REQUEST_FD, Buffer.alloc(1)) === 1) fs.writeSync(REPLY_FD, `${(runOnce() & 255) << 8} 0 0 0\n`);
