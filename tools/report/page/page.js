// Draws the report. Everything from the data goes in as text, never as markup.
"use strict";

/**
 * @typedef {{text: string}} Note
 * @typedef {{label: Note, grid: string[], marks: number[][], faces: number[], remark: ?Note, yours?: Frame[]}} Frame
 * @typedef {{name: string, rows: string[][]}} Grid
 * @typedef {{line: number, source: string, reason: string, fix: ?string, before: string[], after: string[]}} Suspect
 * @typedef {{input: ?string, expected: ?string, actual: string, other_actual: ?string, minimality: string,
 *            rule_case?: string, play: Frame[], grids?: Grid[], origin?: Note}} Counterexample
 * @typedef {{subject: string, verdict: string, cases: number, diagnosis: ?string, description: ?string,
 *            observations: Note[], message: string, warnings: string[], counterexample: ?Counterexample,
 *            suspects?: Suspect[], tests?: {verdict: string}[], test_count?: number, label?: string,
 *            basis?: {thin: boolean}, score?: number, groups?: {name: string, verdict: string, points: number}[]}} Result
 * @typedef {{next_step: string, caveat: string, basis: string, expected?: string, actual?: string, wrong_line?: number,
 *            dialogue?: string}} Passages
 * @typedef {{title: string, description: string, members: number[], names: string[], example: string}} Group
 */

/** @type {{problem: string, seed: string, groups: Group[], words: Record<string, string>, results: Result[], passages: Passages[]}} */
const data = JSON.parse(document.getElementById("data")?.textContent ?? "{}");
const words = data.words;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** @param {string} verdict */
const badge = (verdict) => element("span", `badge ${verdict}`, verdict);

/** @param {Frame} frame */
function drawGrid(frame) {
  const rows = frame.grid.map((row) => row.split(" ").map(Number));
  const hasCube = frame.faces.length > 0;
  const grid = element("div", Math.max(rows.length, rows[0].length) > 6 ? "grid dense" : "grid");
  grid.style.gridTemplateColumns = `repeat(${rows[0].length}, auto)`;
  rows.forEach((row, r) =>
    row.forEach((value, c) => {
      const cell = element("div", value ? "cell filled" : "cell", value || hasCube ? String(value) : "");
      cell.classList.toggle("marked", frame.marks.some((mark) => mark[0] === r && mark[1] === c));
      if (value) cell.style.background = `hsl(${hasCube ? 205 : 58 - 22 * Math.log2(value)} 80% 78%)`;
      grid.append(cell);
    }),
  );
  return grid;
}

/** @param {number[]} faces */
function drawCube(faces) {
  const net = element("div", "grid net");
  const places = { top: "2 / 2", bottom: "4 / 2", east: "2 / 3", west: "2 / 1", north: "1 / 2", south: "3 / 2" };
  Object.entries(places).forEach(([name, place], face) => {
    const cell = element("div", name === "top" ? "cell marked" : "cell", String(faces[face]), element("small", "", words[name]));
    cell.style.gridArea = place;
    net.append(cell);
  });
  return net;
}

/**
 * @param {Frame} frame
 * @param {string} title
 */
function drawFrame(frame, title) {
  const drawings = element("div", "picture", drawGrid(frame), ...(frame.faces.length ? [drawCube(frame.faces)] : []));
  return element("div", "", ...(title ? [element("h3", "", title + (frame.remark ? `: ${frame.remark.text}` : ""))] : []), drawings);
}

/** @param {Grid} described */
function drawInputGrid({ name, rows }) {
  const kinds = [...new Set(rows.flat())].sort();
  const grid = element("div", Math.max(rows.length, rows[0].length) > 6 ? "grid dense" : "grid");
  grid.style.gridTemplateColumns = `repeat(${rows[0].length}, auto)`;
  for (const text of rows.flat()) {
    const isEmpty = text === "0" || text === ".";
    const cell = element("div", isEmpty ? "cell" : "cell filled", text);
    if (!isEmpty) cell.style.background = `hsl(${205 + (360 * kinds.indexOf(text)) / kinds.length} 80% 82%)`;
    grid.append(cell);
  }
  return element("div", "", element("h3", "", name), element("div", "picture", grid));
}

/** @param {Suspect} suspect */
function drawSuspect({ line, source, reason, fix, before, after }) {
  /** @type {(number: number | string, text: string, kind: string) => HTMLElement} */
  const row = (number, text, kind) => element("div", kind, element("span", "number", String(number)), text);
  const listing = element(
    "div",
    "listing",
    ...before.map((text, i) => row(line - before.length + i, text, "")),
    row(line, source, "suspect"),
    ...(fix === null ? [] : [row("+", fix, "fix")]),
    ...after.map((text, i) => row(line + 1 + i, text, "")),
  );
  return element("div", "", element("p", "", element("strong", "", `${words.Line} ${line}: `), reason), element("pre", "source", listing));
}

/** @param {Suspect[]} suspects */
function drawSuspects(suspects) {
  const caveat = !suspects.length ? words.noSuspect : suspects[0].fix === null ? "" : words.evidenceOnly;
  return element("div", "wide", element("h2", "", words["Where to look"]), ...suspects.map(drawSuspect), element("p", "soft", caveat));
}

/** @param {Frame[]} play */
function stepper(play) {
  const picture = element("div", "picture");
  const caption = element("span", "caption");
  caption.setAttribute("aria-live", "polite");
  const previous = element("button", "previous", words.Previous);
  const next = element("button", "next", words.Next);
  /** @param {number} step */
  function show(step) {
    const frame = play[step];
    const yours = frame.yours ?? [];
    picture.replaceChildren(drawFrame(frame, yours.length ? words.Right : ""), ...yours.map((wrong) => drawFrame(wrong, words.Yours)));
    caption.textContent = frame.label.text + (frame.remark ? `: ${frame.remark.text}` : "");
    previous.disabled = step === 0;
    next.disabled = step === play.length - 1;
    previous.onclick = () => show(step - 1);
    next.onclick = () => show(step + 1);
  }
  show(play[play.length - 1].yours ? play.length - 1 : 0);
  return element("div", "", element("h3", "", words["The right play"]), element("div", "row", previous, next, caption), picture);
}

/** @param {HTMLElement} source */
function copyButton(source) {
  const button = element("button", "copy", words["Copy input"]);
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(source.textContent ?? "");
    } catch {
      // A page opened from a file or over plain HTTP may have no clipboard.
      getSelection()?.selectAllChildren(source);
      if (!document.execCommand("copy")) return;
    }
    button.textContent = words.Copied;
  };
  return element("p", "", button);
}

/**
 * One of the two outputs, with the first line that differs marked.
 * @param {string} text
 * @param {Passages} shown
 */
function marked(text, { expected = "", actual = "", wrong_line: first = 0 }) {
  const lines = text.split(/(?<=\n)/);
  if (first >= lines.length || [expected, actual].every((output) => !output.trimEnd().includes("\n"))) return [text];
  return [lines.slice(0, first).join(""), element("mark", "", lines[first]), lines.slice(first + 1).join("")];
}

/**
 * @param {Counterexample} example
 * @param {Passages} passages
 */
function texts(example, passages) {
  const column = element("div", "");
  const hasOutputs = example.input !== null && (passages.dialogue === undefined || example.actual !== "");
  /** @type {[string, string | null | undefined][]} */
  const parts = [
    ["Smallest case for the rule", example.rule_case],
    ["Input", example.input],
    ["Dialogue", passages.dialogue],
    ["Expected", hasOutputs && example.expected !== null ? passages.expected : null],
    ["Actual", hasOutputs ? passages.actual : null],
    ["On another run", example.other_actual],
  ];
  for (const [title, text] of parts) {
    if (typeof text !== "string") continue;
    const shown = element("pre", "", ...(title === "Expected" || title === "Actual" ? marked(text, passages) : [text]));
    column.append(element("h3", "", words[title] + (title === "Input" ? ` (${words[example.minimality]})` : "")), shown);
    if (title === "Input") column.append(copyButton(shown));
  }
  if (example.origin) column.append(element("p", "soft", example.origin.text));
  return column;
}

/**
 * @param {Result} result
 * @param {Passages} passages
 */
function body(result, passages) {
  const notes = [result.description ?? words[result.verdict], ...result.observations.map((note) => note.text)];
  notes.push(...(result.groups ?? []).map((group) => `${group.name}: ${group.verdict}, ${group.points}`));
  if (passages.basis) notes.push(passages.basis);
  notes.push(...result.warnings.map((warning) => `${words.Warning}: ${warning}`));
  const account = element("div", "wide", ...notes.map((note) => element("p", "", note)));
  if (result.message) account.append(element("pre", "", result.message));
  const example = result.counterexample;
  const parts = [account, ...(example ? [texts(example, passages)] : []), ...(example?.grids ?? []).map(drawInputGrid)];
  if (example?.play.length) parts.push(stepper(example.play));
  if (result.suspects) parts.push(drawSuspects(result.suspects));
  return element("div", "body", ...parts, element("p", "wide", element("strong", "", passages.next_step)));
}

const entries = data.results.map((result, index) => {
  const passed = result.tests?.filter((test) => test.verdict === "AC").length ?? 0;
  const facts = [
    data.passages[index].caveat,
    result.verdict === "AC" && result.basis?.thin ? words.thin : "",
    result.test_count ? `${words["Tests passed"]}: ${passed}/${result.test_count}` : "",
    result.diagnosis ?? (result.test_count ? "" : `${words.Cases}: ${result.cases}`),
    result.score === undefined ? "" : `${words.Score}: ${result.score}`,
    result.label ? `${words.Label}: ${result.label}` : "",
  ];
  const gist = element("span", "soft", facts.filter(Boolean).join(" · "));
  const entry = element("details", "", element("summary", "", badge(result.verdict), element("strong", "", result.subject), gist));
  entry.id = `result-${index}`;
  // Bodies are made when first opened, so a thousand submissions load at once.
  function open() {
    entry.open = true;
    if (entry.children.length === 1) entry.append(body(result, data.passages[index]));
  }
  entry.ontoggle = () => entry.open && open();
  return { entry, open };
});

/** @param {Group} group */
function drawGroup(group) {
  const links = group.members.map((index, place) => {
    const link = element("a", "", group.names[place]);
    link.href = `#result-${index}`;
    link.onclick = entries[index].open;
    return link;
  });
  const heading = element("strong", "", `${group.title} (${links.length}) `);
  const input = group.example ? [element("p", "", `${words.Input}: `, element("code", "", group.example))] : [];
  return element("div", "group", element("p", "", heading, group.description || words[group.title]), ...input, element("div", "row", ...links));
}

const totals = [...new Set(data.results.map((result) => result.verdict))].sort().map((verdict) => {
  const count = data.results.filter((result) => result.verdict === verdict).length;
  return element("span", "", badge(verdict), ` ${count} ${words[verdict]}`);
});

const overview = [
  element("div", "row", ...totals, element("span", "soft", `seed ${data.seed}`)),
  ...(data.groups.length ? [element("h2", "", words.Bugs), ...data.groups.map(drawGroup)] : []),
  element("h2", "", words.Submissions),
];
document.getElementById("page")?.replaceChildren(
  element("h1", "", `rulefuzz ${data.problem}`),
  ...(entries.length === 1 ? [] : overview),
  ...entries.map(({ entry }) => entry),
);
if (entries.length === 1 || data.groups.length) entries[data.groups[0]?.members[0] ?? 0].open();
