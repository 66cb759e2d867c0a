// Loaded before a JavaScript submission. A test file that was left in, of whatever name, becomes the judge's input.
"use strict";

const fs = require("fs");

/**
 * @param {unknown} file
 * @returns {unknown}
 */
function standIn(file) {
  if (typeof file !== "string" && !(file instanceof URL)) return file;
  const name = String(file);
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
 */
function redirect(owner, names) {
  for (const name of names) {
    const real = owner[name];
    owner[name] = (/** @type {unknown} */ file, /** @type {unknown[]} */ ...rest) => real(standIn(file), ...rest);
  }
}

if (!("RULEFUZZ_STRICT" in process.env)) {
  redirect(fs, ["readFileSync", "readFile", "createReadStream"]);
  redirect(fs.promises, ["readFile"]);
  require("module").syncBuiltinESMExports();
}
