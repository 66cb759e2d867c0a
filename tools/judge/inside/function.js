// The driver of a JavaScript function, which follows its source. tools/judge/functions/drivers.hpp describes the plan.

/** @returns {any} something that takes every call, and prints nothing */
function rulefuzzQuiet() {
  return new Proxy(() => true, { get: rulefuzzQuiet });
}

/**
 * @typedef {[name: string, result: any, parameters: any[]]} Method
 * @param {[owner: string, isAStream: boolean, hasUsualImports: boolean, methods: Method[]]} plan
 * @param {any} subject the function, or its class
 * @param {any} ListNode
 * @param {any} TreeNode
 */
function rulefuzzDrive([owner, isAStream, , methods], subject, ListNode, TreeNode) {
  const MOST_NODES = 1 << 22;
  const isNode = (/** @type {any} */ kind) => kind === "tree" || kind === "linked_list";

  /** @type {(value: any, kind: any) => any} */
  const argumentOf = (value, kind) => {
    if (typeof kind !== "string") return value.map((/** @type {any} */ item) => argumentOf(item, kind[0]));
    if (!isNode(kind)) return value;
    const [Node, sides] = kind === "tree" ? [TreeNode, ["left", "right"]] : [ListNode, ["next"]];
    const nodes = value.map((/** @type {any} */ item) => (item === null ? null : new Node(item)));
    let next = 1;
    for (const node of nodes) for (const side of node === null ? [] : sides) node[side] = nodes[next++] ?? null;
    return nodes[0] ?? null;
  };

  /** @type {(first: any) => any[]} */
  const valuesOf = (first) => {
    const nodes = [first];
    for (const node of nodes) {
      if (nodes.length > MOST_NODES) throw new globalThis.Error("the result has a cycle");
      if (node) nodes.push(...("left" in node ? [node.left, node.right] : [node.next]));
    }
    while (!nodes[nodes.length - 1]) nodes.pop();
    return nodes.map((node) => (node ? node.val : null));
  };

  /** @type {(value: any, kind: any) => string} */
  const textOf = (value, kind) => {
    if (value === null || value === undefined || kind === "none") return isNode(kind) ? "[]" : "null";
    if (kind === "boolean") return `${!!value}`;
    if (typeof value !== "object") return typeof value === "string" ? JSON.stringify(value) : `${value}`;
    const items = "val" in value ? valuesOf(value) : globalThis.Symbol.iterator in value ? [...value] : null;
    if (items === null) return JSON.stringify(value);
    return `[${items.map((item) => textOf(item, typeof kind === "string" ? "unknown" : kind[0])).join(",")}]`;
  };

  /** @type {(method: Method, values: any[]) => any[]} */
  const argumentsOf = (method, values) => values.map((value, place) => argumentOf(value, method[2][place] ?? "unknown"));

  /** @type {string} */
  const input = require("fs").readFileSync(0, "utf8");
  const lines = input.split("\n").filter((line) => line.trim()).map((line) => JSON.parse(line));
  const [name, result, kinds] = methods[0];
  let text;
  if (isAStream) {
    const made = new subject(...argumentsOf(methods[0], lines[1][0]));
    const results = lines[0].slice(1).map((/** @type {string} */ step, /** @type {number} */ place) => {
      const method = methods.find((known) => known[0] === step) ?? [step, "unknown", []];
      return textOf(made[step](...argumentsOf(method, lines[1][place + 1])), method[1]);
    });
    text = `[${["null", ...results].join(",")}]`;
  } else {
    const given = argumentsOf(methods[0], lines);
    const value = owner ? new subject()[name](...given) : subject(...given);
    text = result === "none" ? textOf(given[0], kinds[0]) : textOf(value, result);
  }
  globalThis.process.stdout.write(text + "\n");
}
