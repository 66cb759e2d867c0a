// Draws the report. Everything from the data goes in as text, never as markup.
"use strict";

/**
 * @typedef {{text: string}} Note
 * @typedef {{label: Note, grid: string[], marks: number[][], faces: number[], remark: ?Note}} Frame
 * @typedef {{input: ?string, expected: ?string, actual: string, other_actual: ?string, minimality: string,
 *            rule_case?: string, play: Frame[]}} Counterexample
 * @typedef {{subject: string, verdict: string, cases: number, diagnosis: ?string, description: ?string,
 *            observations: Note[], message: string, warnings: string[], counterexample: ?Counterexample}} Result
 * @typedef {{title: string, description: string, members: number[]}} Group
 */

/** @type {{problem: string, seed: string, groups: Group[], words: Record<string, string>, results: Result[]}} */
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
    picture.replaceChildren(drawGrid(frame), ...(frame.faces.length ? [drawCube(frame.faces)] : []));
    caption.textContent = frame.label.text + (frame.remark ? `: ${frame.remark.text}` : "");
    previous.disabled = step === 0;
    next.disabled = step === play.length - 1;
    previous.onclick = () => show(step - 1);
    next.onclick = () => show(step + 1);
  }
  show(0);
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

/** @param {Counterexample} example */
function texts(example) {
  const column = element("div", "");
  /** @type {[string, string | null | undefined][]} */
  const parts = [
    ["Smallest case for the rule", example.rule_case],
    ["Input", example.input],
    ["Expected", example.input && example.expected],
    ["Actual", example.input && example.actual],
    ["On another run", example.other_actual],
  ];
  for (const [title, text] of parts) {
    if (typeof text !== "string") continue;
    const shown = element("pre", "", text);
    column.append(element("h3", "", words[title] + (title === "Input" ? ` (${words[example.minimality]})` : "")), shown);
    if (title === "Input") column.append(copyButton(shown));
  }
  return column;
}

/** @param {Result} result */
function body(result) {
  const notes = [result.description ?? words[result.verdict], ...result.observations.map((note) => note.text)];
  notes.push(...result.warnings.map((warning) => `${words.Warning}: ${warning}`));
  const account = element("div", "wide", ...notes.map((note) => element("p", "", note)));
  if (result.message) account.append(element("pre", "", result.message));
  const example = result.counterexample;
  return element("div", "body", account, ...(example ? [texts(example)] : []), ...(example?.play.length ? [stepper(example.play)] : []));
}

const entries = data.results.map((result, index) => {
  const gist = element("span", "soft", result.diagnosis ?? `${words.Cases}: ${result.cases}`);
  const entry = element("details", "", element("summary", "", badge(result.verdict), element("strong", "", result.subject), gist));
  entry.id = `result-${index}`;
  // Bodies are made when first opened, so a thousand submissions load at once.
  function open() {
    entry.open = true;
    if (entry.children.length === 1) entry.append(body(result));
  }
  entry.ontoggle = () => entry.open && open();
  return { entry, open };
});

/** @param {Group} group */
function drawGroup(group) {
  const links = group.members.map((index) => {
    const link = element("a", "", data.results[index].subject);
    link.href = `#result-${index}`;
    link.onclick = entries[index].open;
    return link;
  });
  const heading = element("strong", "", `${group.title} (${links.length}) `);
  return element("div", "group", element("p", "", heading, group.description || words[group.title]), element("div", "row", ...links));
}

const totals = [...new Set(data.results.map((result) => result.verdict))].sort().map((verdict) => {
  const count = data.results.filter((result) => result.verdict === verdict).length;
  return element("span", "", badge(verdict), ` ${count} ${words[verdict]}`);
});

document.getElementById("page")?.replaceChildren(
  element("h1", "", `rulefuzz ${data.problem}`),
  element("div", "row", ...totals, element("span", "soft", `seed ${data.seed}`)),
  ...(data.groups.length ? [element("h2", "", words.Bugs), ...data.groups.map(drawGroup)] : []),
  element("h2", "", words.Submissions),
  ...entries.map(({ entry }) => entry),
);
if (data.groups.length) entries[data.groups[0].members[0]].open();
