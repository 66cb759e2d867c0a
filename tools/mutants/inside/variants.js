// Starts a JavaScript schema. tools/mutants/schema.hpp describes the setting and the marks.
/** @type {string} */
const rulefuzzText = Reflect.get(globalThis, "rulefuzzSetting") ?? require("fs").readFileSync("/proc/self/fd/7", "utf8");
let [rulefuzzRegion, rulefuzz_variant, rulefuzzFuel] = rulefuzzText.split(" ").map(Number);
/** @type {number[]} */
const rulefuzzCounts = [];

/** @param {number} region */
function rulefuzz_at(region) {
  if (--rulefuzzFuel < 0) throw new Error("out of fuel");
  if (rulefuzzRegion < 0) {
    const count = (rulefuzzCounts[region] = (rulefuzzCounts[region] ?? 0) + 1);
    if ((count & (count - 1)) === 0) globalThis.console.log(`\x02${region}\x03`);
  }
  return region === rulefuzzRegion;
}
