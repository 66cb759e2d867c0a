// Loaded before a JavaScript submission. A test file that was left in, of whatever name, becomes the judge's input
// or output.
"use strict";

const fs = require("fs");

/**
 * @param {unknown} file
 * @returns {unknown}
 */
function standInForOutput(file) {
  if (typeof file !== "string" || /^\/dev\//.test(file) || !/(out|ans|result)[^/\\]*$/i.test(file)) return file;
  fs.writeSync(2, `\x01rulefuzz:writes ${file}\n`);
  return 1;
}

/**
 * @param {unknown} file
 * @returns {unknown}
 */
function standInForInput(file) {
  if (typeof file !== "string" && !(file instanceof URL)) return file;
  const name = String(file);
  if ("RULEFUZZ_NO_INPUT_FILES" in process.env && !name.includes("dev/stdin")) return file;
  if (/^\/(proc|sys|etc|usr|dev)\/|\.[cm]?js$/.test(name)) return file;
  if (!name.includes("dev/stdin")) {
    if (!/^[/.]/.test(name) && fs.existsSync(name)) return file;
    fs.writeSync(2, `\x01rulefuzz:reads ${name}\n`);
  }
  return "/dev/stdin";
}

/**
 * @param {Record<string, any>} owner
 * @param {string[]} names
 * @param {(file: unknown, ...rest: unknown[]) => unknown} standIn
 */
function redirect(owner, names, standIn) {
  for (const name of names) {
    const real = owner[name];
    owner[name] = (/** @type {unknown} */ file, /** @type {unknown[]} */ ...rest) =>
      real(standIn(file, ...rest), ...rest);
  }
}

if (!("RULEFUZZ_STRICT" in process.env)) {
  redirect(fs, ["readFileSync", "readFile", "createReadStream"], standInForInput);
  redirect(fs, ["openSync"], (file, flags = "r") => (flags === "r" ? standInForInput(file) : file));
  redirect(fs, ["writeFileSync", "appendFileSync"], standInForOutput);
  redirect(fs.promises, ["readFile"], standInForInput);
  require("module").syncBuiltinESMExports();
}
