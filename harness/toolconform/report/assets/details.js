// The panel behind a cell: its cases, down to the bytes.

const CASES_AT_FIRST = 50;
const WORST_FIRST = ["server", "both", "undecided", "model", "dropped", "error", "inconclusive", "unsupported", "pass"];
const FAULTS = { model: "model’s fault", server: "server’s fault", both: "both at fault", undecided: "undecided" };

const loaded = new Map();

function casesOf(column) {
  if (!loaded.has(column)) loaded.set(column, unpack(column));
  return loaded.get(column);
}

async function unpack(column) {
  if (document.readyState === "loading") await new Promise((done) => addEventListener("DOMContentLoaded", done));
  const block = document.getElementById(`cases-${column.index}`);
  let text = block.textContent;
  if (block.type === "application/zlib") {
    const bytes = Uint8Array.from(atob(text), (char) => char.charCodeAt(0));
    text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
  }
  // Numbers are evidence, so one that JavaScript would round or respell keeps its source text.
  const exact = (key, value, context) =>
    typeof value === "number" && context && context.source !== String(value) ? JSON.rawJSON(context.source) : value;
  return JSON.parse(text, /\d{16}|\.0[,}\]]/.test(text) ? exact : undefined);
}

// Characters that would hide or reorder the text around them are shown as escapes.
const visible = (text) =>
  text.replace(/[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\p{Cs}]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);

const pre = (text) => h("pre", null, visible(text));

function pretty(value) {
  const line = JSON.stringify(value, null, 1).replace(/\n\s*/g, " ");
  return line.length <= 44 ? line : JSON.stringify(value, null, 2);
}

function findingView(finding) {
  return h(
    `div.finding.${finding.severity}`,
    null,
    h("div", null, h("code", { title: meaningOf(finding.code) }, finding.code), h(`span.chip.${finding.blame}`, null, finding.blame),
      finding.severity === "warning" && h("span.chip", null, "warning"), finding.path && h("span.where", null, "at ", h("code", null, visible(finding.path)))),
    h("p", null, visible(finding.message)),
    (finding.evidence ?? []).map(pre),
  );
}

function expectedView({ calls = [], text, ...rest }) {
  const call = ({ name, args, optional }) => pre(`${name}(${args === undefined ? "…" : pretty(args)})${optional ? "  (optional)" : ""}`);
  return [
    Array.isArray(calls) ? (calls.length ? calls.map(call) : h("p.muted", null, "No call")) : pre(`calls: ${pretty(calls)}`),
    text != null && pre(`text: ${pretty(text)}`),
    Object.entries(rest).map(([key, value]) => pre(`${key}: ${pretty(value)}`)),
  ];
}

function actualView({ calls = [], text }) {
  const call = (made) => pre(`${made.name}(${made.arguments ? pretty(made.arguments) : (made.raw_arguments ?? "")})`);
  return [calls.length ? calls.map(call) : h("p.muted", null, "No call"), text && h("blockquote", null, visible(text))];
}

function copyButton(text) {
  const click = ({ target }) =>
    navigator.clipboard.writeText(text).then(() => (target.textContent = "Copied"), () => (target.textContent = "Select it to copy"));
  return navigator.clipboard && h("button.plain", { type: "button", click }, "Copy");
}

function turnView(turn) {
  const seconds = turn.seconds == null ? null : Number(turn.seconds.rawJSON ?? turn.seconds);
  const facts = [
    turn.status && `HTTP ${turn.status}`,
    turn.finish && `finish: ${turn.finish}`,
    turn.usage?.prompt != null && `${turn.usage.prompt} tokens in`,
    turn.usage?.output != null && `${turn.usage.output} out`,
    seconds != null && `${seconds.toFixed(2)} s`,
  ];
  return h(
    "div.turn",
    null,
    turn.sent.map((said) => h("div.said", null, h("b", null, said.role), h("div", null, visible(said.text)))),
    h("div.sides", null, turn.expected && h("div", null, h("h4", null, "Expected"), expectedView(turn.expected)),
      h("div", null, h("h4", null, "Actual"), actualView(turn))),
    (turn.findings ?? []).map(findingView),
    h("p.muted", null, facts.filter(Boolean).join(" · ")),
    turn.body && h("details.raw", null, h("summary", null, "The reply’s bytes"), pre(turn.body)),
    turn.curl && h("details.raw", null, h("summary", null, "Reproduce it with curl"), pre(turn.curl), copyButton(turn.curl)),
  );
}

// How much an attempt shows of what the reader came for: a finding's code or blame, and else any failure.
function interest(attempt, view) {
  const findings = attempt.turns.flatMap((turn) => turn.findings ?? []);
  const sought = findings.some((one) => (view.table === "wire" ? one.code === view.row : one.blame === view.blame));
  return 1000 * sought + 100 * (attempt.verdict === "fail") + findings.length;
}

function attemptsView(attempts, view) {
  const repeated = attempts.some((attempt) => attempt.repeat > 1);
  const panel = h("div");
  const show = (chosen) => {
    tabs.forEach((tab, at) => tab.setAttribute("aria-pressed", attempts[at] === chosen));
    panel.replaceChildren(h("div", null, chosen.reason && h("p", null, visible(chosen.reason)), chosen.turns.map(turnView)));
  };
  const tabs = attempts.map((attempt) =>
    h("button.plain", { type: "button", click: () => show(attempt) }, sign({ pass: "good", fail: "bad" }[attempt.verdict] ?? "none"),
      `${attempt.stream ? "Streamed" : "Unstreamed"}${repeated ? ` ${attempt.repeat}` : ""}: ${attempt.verdict}`));
  show(attempts.reduce((best, attempt) => (interest(attempt, view) > interest(best, view) ? attempt : best)));
  return [h("div.tabs", { role: "group", "aria-label": "Attempts" }, tabs), panel];
}

function toolView(tool) {
  return h("div.tool", null,
    h("p", null, h("code", null, tool.name), tool.original_name && ` (originally ${visible(tool.original_name)})`, " ", visible(tool.description ?? "")),
    tool.parameters && h("details.raw", null, h("summary", null, "Schema"), pre(JSON.stringify(tool.parameters, null, 2))));
}

function caseBody(result, view) {
  const inTurns = new Set(result.attempts.flatMap((one) => one.turns).flatMap((turn) => turn.findings ?? []).map((one) => JSON.stringify(one)));
  const facts = [
    result.tools?.length && `Tools offered: ${result.tools.join(", ")}.`,
    result.controls && `Control requests: ${result.controls}.`,
    result.retries && `Retries: ${result.retries}.`,
    result.recorded && `Recorded ${result.recorded}.`,
  ];
  return h("div.body", null,
    result.reason && h("p", null, visible(result.reason)),
    result.about && view.table !== "tool" && toolView(result.about),
    result.findings.filter((finding) => !inTurns.has(JSON.stringify(finding))).map(findingView),
    result.attempts.length > 0 && attemptsView(result.attempts, view),
    h("p.muted", null, facts.filter(Boolean).join(" "), " ", h("a", { href: address({ case: result.scenario }) }, "Link to this case")));
}

function caseView(column, index, result, view, open) {
  const outcome = column.outcomes[index];
  const level = outcome in FAULTS ? "bad" : ({ pass: "good", dropped: "warn" }[outcome] ?? "none");
  const codes = [...new Set(result.findings.map((finding) => finding.code))].join(", ");
  const fill = () => node.open && node.children.length === 1 && node.append(caseBody(result, view));
  const node = h("details.case", { toggle: fill, open: open && "" },
    h("summary", null, sign(level), h("span.name", null, h("b", null, visible(result.scenario)), codes && h("small", null, codes)),
      column.flaky.includes(index) && h("span.chip", null, "flaky"), h(`span.chip.${outcome}`, null, FAULTS[outcome] ?? outcome)));
  fill();
  return node;
}

async function drawDetails(view) {
  const dialog = document.getElementById("details");
  const row = findRow(view.table, view.row);
  const column = matrix.columns.find((one) => linked(one.name) === view.target);
  const cell = row && column && row.cells[column.index];
  if (!cell) return dialog.close();
  const said = [cell.text, cell.rate && rateText(cell.rate), ...cell.notes, ...(cell.modes ?? [])];
  const list = h("div.cases", { "aria-busy": true }, "Loading…");
  dialog.replaceChildren(h("div.panel", null,
    h("div.top", null,
      h("div", null, h("h2", { id: "details-title" }, row.name, h("span.muted", null, " on "), column.name),
        h("p", null, sign(cell.level), said.filter(Boolean).join(" · "))),
      h("button.plain", { type: "button", click: () => dialog.close() }, "Close")),
    view.table === "wire" && h("p", null, meaningOf(row.name)),
    row.tool && toolView(row.tool),
    list));
  if (!dialog.open) dialog.showModal();
  const cases = await casesOf(column);
  const blamed = (index) =>
    cases[index].findings.some((one) => one.blame === view.blame && (one.severity === "error" || view.blame === "server"));
  const filtered = cell.blames.includes(view.blame) ? cell.cases.filter(blamed) : cell.cases;
  const badness = (index) => WORST_FIRST.indexOf(column.outcomes[index]);
  const indexes = [...filtered].sort((a, b) => badness(a) - badness(b) || a - b);
  const named = indexes.findIndex((index) => linked(cases[index].scenario) === view.case);
  if (named > 0) indexes.unshift(...indexes.splice(named, 1));
  list.replaceChildren(filtered.length < cell.cases.length ? h("p.muted", null, `Only cases with the blame “${view.blame}” are listed.`) : "");
  inBatches(list, indexes, (index) => caseView(column, index, cases[index], view, index === indexes[0]), CASES_AT_FIRST);
  list.removeAttribute("aria-busy");
}
