// The panel that lists the cases behind a cell, a fault or a change. The address always names the one that is open.

const CASES_AT_A_TIME = 50;
const FAILURE_WORDS = {
  server: "server’s fault",
  dropped: "server’s fault",
  both: "both at fault",
  model: "model’s fault",
  undecided: "undecided",
};

const loadedCases = new Map();

/** Returns a promise of a target's cases. They are unpacked once, when first needed. */
function casesOf(column) {
  if (!loadedCases.has(column)) loadedCases.set(column, unpackCases(column));
  return loadedCases.get(column);
}

async function unpackCases(column) {
  if (document.readyState === "loading") await new Promise((done) => addEventListener("DOMContentLoaded", done));
  const block = byId(`cases-${column.index}`);
  let text = block.textContent;
  if (block.type === "application/zlib") {
    const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
    text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
  }
  return JSON.parse(text, keepNumberExact);
}

/** Keeps the source text of a number that JavaScript would round or respell, since numbers are evidence. */
function keepNumberExact(key, value, context) {
  const isRespelled = typeof value === "number" && context.source !== String(value);
  return isRespelled ? JSON.rawJSON(context.source) : value;
}

/** Returns what a fault breaks, and its cure. */
function adviceView({ breaks, cure }) {
  const line = (label, text) => text && element("p", null, element("b", null, label), withCode(text));
  return element("div.advice", null, line("What it breaks: ", breaks), line("Cure: ", cure));
}

// A selection is what the panel shows: a title, a summary, advice, and cases as places in `allCases`.

function faultSelection(view) {
  const fault = matrix.faults.find((one) => inAddress(one.id) === view.fault);
  if (!fault) return null;
  return {
    title: fault.title,
    summary: visible(fault.extent),
    advice: [adviceView(fault), configurationView(gatewayOf(allCases[fault.cases[0]].column))],
    cases: fault.cases,
    code: fault.code,
    namesTargets: true,
  };
}

function changeSelection(view, column) {
  const change = matrix.changes?.find((one) => one.column === column.index && one.direction === view.change);
  if (!change) return null;
  return { title: labelOf(column), summary: visible(change.text), cases: change.cases };
}

function cellSelection(view, column) {
  const row = findRow(view.table, view.row);
  // A cell of several targets is found by any of them, since the address names the target of the open case.
  const holdsColumn = (cell) => cell.cases.some((number) => allCases[number].column === column);
  const cell = row && (cellOf(row, column) ?? row.cells.find(holdsColumn));
  if (!cell) return null;
  const table = matrix.tables[view.table];
  const matching = casesWithBlame(table, cell, view.blame);
  const isFiltered = matching.length > 0 && matching.length < cell.cases.length;
  const indexes = isFiltered ? matching : cell.cases;
  const fault = table.id === "wire" && matrix.faults.find((one) => one.code === row.name);
  function problemView([text, action, example]) {
    const open = example == null ? null : () => showCase(example);
    const link = open && element("button.link", { type: "button", click: open }, "Show a case");
    return element("li", null, contrasted(text), " ", link, action && element("small", null, withCode(visible(action))));
  }
  const isOfServer = table.kind === "wire";
  const { title, note } = table.heads[row.cells.indexOf(cell)];
  const examples = cell.problems.map(([, , example]) => example).filter((number) => indexes.includes(number));
  const titles = { wire: `${row.name} on ${title} ${note}`, route: `${column.name}: ${column.dialect} → ${title}` };
  return {
    title: titles[table.kind] ?? `${row.name} on ${column.name}`,
    summary: [sign(cell.level), visible(present([cellSummary(cell), !isOfServer && column.details]).join(" · "))],
    namesTargets: isOfServer,
    advice: [
      configurationView(gatewayOf(column)),
      cell.problems.length && element("ul.problems", null, cell.problems.map(problemView)),
      table.kind === "client" && element("p.muted", null, table.intro, row.note && ` This row copies version ${row.note}.`),
      fault && adviceView(fault),
      isFiltered &&
        element(
          "p.muted",
          null,
          `The blame filter leaves ${counted(matching.length, "case")} of ${cell.cases.length}.`,
        ),
    ],
    cases: [...new Set([...examples, ...indexes])],
    code: fault?.code,
    // A finding's own cure may change what a client sends, which its user cannot do.
    hidesCures: table.kind === "client",
  };
}

/** Opens the case at this place of `allCases`. */
async function showCase(number) {
  const { column, index } = allCases[number];
  navigate({ target: column.name, case: (await casesOf(column))[index].scenario, attempt: "" });
}

/** Returns what the address selects. If its cell or fault has gone but it names a case, all that target's cases do. */
function findSelection(view, column) {
  let selection = null;
  if (view.fault) {
    selection = faultSelection(view);
  } else if (column) {
    selection = view.change ? changeSelection(view, column) : cellSelection(view, column);
  }
  if (selection || !column || !view.case) return selection;
  return cellSelection({ table: "total", row: matrix.tables.total.rows[0].name }, column);
}

/** Returns one case of the list. Opening it, or choosing one of its attempts, puts that in the address. */
function caseView({ column, index, result }, selection, view, isOpen) {
  const outcome = column.outcomes[index];
  const isSought = (finding) => (selection.code ? finding.code === selection.code : finding.blame === view.blame);
  const linked = isOpen && result.attempts.find((attempt) => attemptId(attempt) === view.attempt);
  const first = linked || (result.attempts.length > 0 && mostTelling(result.attempts, isSought));
  let attempt = first ? attemptId(first) : "";
  function remember(chosen = attempt) {
    attempt = chosen;
    history.replaceState(null, "", addressWith({ target: column.name, case: result.scenario, attempt }));
  }
  function fill() {
    if (node.children.length === 1) node.append(caseBody(column, result, first, remember));
    remember();
  }
  function click() {
    if (node.open) return;
    fill();
    // The case that this one closes may stand above it, and pull it out of view.
    node.addEventListener("toggle", () => bringToTop(node), { once: true });
  }
  let level = outcome === "pass" ? "good" : "none";
  if (outcome in FAILURE_WORDS) level = "bad";
  const gravest = result.findings.find((finding) => finding.severity === "error") ?? result.findings[0];
  const note = selection.namesTargets ? labelOf(column) : contrasted(gravest?.message ?? "");
  const summary = element(
    "summary",
    { click },
    sign(level),
    element("span.name", null, element("b", null, visible(result.scenario)), note && element("small.example", null, note)),
    column.flaky.includes(result.scenario) && element("span.chip", null, "flaky"),
    element(`span.chip.${outcome}`, null, FAILURE_WORDS[outcome] ?? matrix.words.outcomes[outcome]),
  );
  // Details of one name close each other, so the address never has two cases to name.
  const node = element("details.case", { name: "case", open: isOpen && "" }, summary);
  if (isOpen) fill();
  return node;
}

/** Scrolls the panel until a case's heading stands just below the panel's own. */
function bringToTop(node) {
  const dialog = byId("details");
  dialog.scrollTop += node.getBoundingClientRect().top - dialog.querySelector(".top").getBoundingClientRect().bottom;
}

/** Fills the panel's list. The case that the address names comes first; if it has gone, a notice does. */
async function drawCases(list, selection, view, linkedColumn) {
  const load = async ({ column, index }) => ({ column, index, result: (await casesOf(column))[index] });
  let items = await Promise.all(selection.cases.map((number) => load(allCases[number])));
  const results = linkedColumn && view.case ? await casesOf(linkedColumn) : [];
  const index = results.findIndex((result) => inAddress(result.scenario) === view.case);
  if (!list.isConnected || !byId("details").open) return;
  let problem = "";
  if (index >= 0) {
    const others = items.filter((item) => item.result !== results[index]);
    items = [{ column: linkedColumn, index, result: results[index] }, ...others];
    const hasAttempt = !view.attempt || results[index].attempts.some((attempt) => attemptId(attempt) === view.attempt);
    if (!hasAttempt) problem = `This case has no attempt “${view.attempt}”, so another is shown.`;
  } else if (view.case) {
    problem = `The case “${view.case}” is not in this report. It may have been renamed or removed.`;
  }
  const opened = index >= 0 || !view.case ? items[0] : null;
  list.replaceChildren(...present([problem && element("p.notice", { role: "status" }, visible(problem))]));
  appendInBatches(list, items, (item) => caseView(item, selection, view, item === opened), CASES_AT_A_TIME);
  list.removeAttribute("aria-busy");
}

/** Opens or closes the panel as the address says, and returns a message if what it names is not in this report. */
function drawPanel(view) {
  const dialog = byId("details");
  const column = matrix.columns.find((one) => inAddress(one.name) === view.target);
  const selection = findSelection(view, column);
  if (!selection) {
    dialog.close();
    const named = present([view.fault, view.change, view.row, view.target, view.case]).join(", ") || view.table;
    return named && `This report has nothing for the link to “${named}”. It may have been renamed, removed or fixed.`;
  }
  const title = element("h2", { id: "details-title" }, visible(selection.title));
  const close = element("button.plain", { type: "button", click: () => dialog.close() }, "Close");
  const top = element("div.top", null, element("div", null, title, element("p", null, selection.summary)), close);
  const followsLink = dialog.open && view.case;
  const list = element(selection.hidesCures ? "div.cases.without-cures" : "div.cases", { "aria-busy": true }, "Loading…");
  dialog.replaceChildren(element("div.panel", null, top, selection.advice, list));
  if (!dialog.open) dialog.showModal();
  drawCases(list, selection, view, column).then(() => followsLink && list.isConnected && bringToTop(list));
  return "";
}

/** Lets a click beside the panel close it, unless that click ends a drag which began inside. */
function setUpPanel() {
  const dialog = byId("details");
  let beganOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    beganOutside = event.clientX < dialog.getBoundingClientRect().left;
  });
  dialog.addEventListener("click", (event) => {
    if (beganOutside && event.target === dialog) dialog.close();
  });
  dialog.addEventListener("close", () => {
    const view = readAddress();
    const column = matrix.columns.find((one) => inAddress(one.name) === view.target);
    if (!dialog.open && findSelection(view, column)) navigate(CLOSED_PANEL);
  });
}
