// The ranking and the matrices.

const ROWS_AT_FIRST = 60;

// Every row that a link can name, by table.
const rowsOf = {
  total: [
    { name: "scenarios", cells: matrix.columns.map((column) => column.model) },
    { name: "probes", cells: matrix.columns.map((column) => column.server) },
    { name: "shared scenarios", cells: matrix.columns.map((column) => column.shared) },
  ],
  model: matrix.model,
  server: matrix.server,
  probe: matrix.server.flatMap((row) => row.parts),
  wire: matrix.wire,
  tool: matrix.tool,
};

const findRow = (table, name) => Object.hasOwn(rowsOf, table) && rowsOf[table].find((row) => linked(row.name) === name);

// Columns never leave their group, whatever the order: groups are not comparable.
function visibleColumns({ provider, sort = "" }) {
  const [table, ...name] = sort.split(":");
  const row = findRow(table, name.join(":"));
  const merit = (column) => {
    const cell = row.cells[column.index];
    return cell?.rate?.[0] ?? { good: 100, warn: 50, bad: 0 }[cell?.level] ?? -1;
  };
  const orders = {
    name: (a, b) => a.name.localeCompare(b.name),
    speed: (a, b) => (a.seconds ?? Number.MAX_VALUE) - (b.seconds ?? Number.MAX_VALUE),
  };
  const order = row ? (a, b) => merit(b) - merit(a) : Object.hasOwn(orders, sort) ? orders[sort] : () => 0;
  return matrix.columns
    .filter((column) => !provider || column.facts.Provider === provider)
    .sort((a, b) => a.group - b.group || order(a, b) || a.index - b.index);
}

function byGroup(columns) {
  const groups = matrix.groups.map((group, at) => ({ ...group, columns: columns.filter((one) => one.group === at) }));
  return groups.filter((group) => group.columns.length);
}

const groupTitle = (group) => [group.mark && h("b.mark", null, group.mark), capitalised(group.title)];

function cellLink(table, row, column, tag, ...content) {
  const cell = row.cells[column.index];
  if (!cell.cases.length) return h(`span.${tag}`, null, content);
  const said = [cell.text, ...cell.notes, ...(cell.modes ?? []), cell.rate && rateText(cell.rate)];
  const label = `${row.name} on ${column.name}: ${said.filter(Boolean).join(", ")}`;
  const href = address({ table, row: row.name, target: column.name, case: "" });
  return h(`a.${tag}`, { href, title: label, "aria-label": label }, content);
}

function matrixCell(table, row, column, blame) {
  const cell = row.cells[column.index];
  const quiet = !cell.cases.length || (blame && !cell.blames.includes(blame));
  const content = [
    cell.text && h("span.figure", null, sign(cell.level), cell.text),
    cell.notes.length > 0 && h("small", null, cell.notes.map((note) => [h("span", null, note), " "])),
    cell.modes?.length > 0 && h("small.modes", null, cell.modes.map((note) => [h("span", null, note), " "])),
  ];
  return cellLink(table, row, column, `cell.${cell.level}${quiet ? ".quiet" : cell.thin ? ".thin" : ""}`, content);
}

function rowHead(table, row, sort) {
  const key = `${table}:${linked(row.name)}`;
  const click = () => go({ sort: sort === key ? "" : key });
  const attributes = { type: "button", click, title: "Sort the targets by this row", "aria-pressed": String(sort === key) };
  const label = table === "total" ? `All ${row.name}` : breakable(row.name);
  const meaning = table === "wire" ? meaningOf(row.name) : row.tool?.description;
  return h("th", { scope: "row" }, h("button.sorter", { ...attributes, "data-key": key }, label), meaning && h("small", null, meaning));
}

const meaningOf = (code) => (Object.hasOwn(matrix.findings, code) ? matrix.findings[code] : "");

// `rows` are [table, row] pairs.
function grid(label, rows, columns, { blame, sort }) {
  const shown = rows.filter(([, row]) => !blame || columns.some((one) => row.cells[one.index].blames.includes(blame)));
  if (!shown.length) return h("p.empty", null, "Nothing here matches the filters.");
  const groups = byGroup(columns);
  const starts = new Set(groups.slice(1).map((group) => group.columns[0]));
  const edge = (column) => (starts.has(column) ? ".edge" : "");
  const groupHead = (group) =>
    h(`th${edge(group.columns[0])}`, { colspan: group.columns.length, scope: "colgroup" }, h("div", null, groupTitle(group)));
  const head = h(
    "thead",
    null,
    matrix.groups.length > 1 && h("tr.groups", null, h("td"), groups.map(groupHead)),
    h("tr", null, h("th", { scope: "col" }, label), columns.map((one) => h(`th${edge(one)}`, { scope: "col" }, breakable(one.name)))),
  );
  const line = ([table, row]) =>
    h(`tr.of-${table}`, null, rowHead(table, row, sort), columns.map((one) => h(`td${edge(one)}`, null, matrixCell(table, row, one, blame))));
  const wrap = (button) => h("tr", null, h("td", { colspan: columns.length + 1 }, button));
  const body = inBatches(h("tbody"), shown, line, ROWS_AT_FIRST, wrap);
  const frame = h("div.scroll", null, h("table.grid", { style: `--columns:${columns.length}`, keydown: moveFocus }, head, body));
  frameWatcher.observe(frame);
  return frame;
}

// A table that fits scrolls with the page. A wider one scrolls in its frame, to keep its headings in view.
const frameWatcher = new ResizeObserver((entries) =>
  requestAnimationFrame(() => {
    for (const { target } of entries) target.classList.toggle("fits", target.firstChild.offsetWidth <= target.offsetWidth);
  }));

function moveFocus(event) {
  const step = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
  const from = event.target.closest("td, th");
  if (!step || !from || event.altKey || event.metaKey) return;
  const rows = event.currentTarget.rows;
  for (let y = from.parentNode.rowIndex + step[0], x = from.cellIndex + step[1]; rows[y]?.cells[x]; y += step[0], x += step[1]) {
    const next = rows[y].cells[x].querySelector("a, button");
    if (!next) continue;
    event.preventDefault();
    return next.focus();
  }
}

function score(row, column, heading) {
  const cell = row.cells[column.index];
  const notes = [...cell.notes.filter((note) => !note.endsWith("not run")), ...cell.modes];
  if (row.name === "scenarios" && column.repeats > 1 && cell.rate) notes.unshift("passed every time");
  const content = cell.rate
    ? [h("b.rate", null, `${cell.rate[0]}%`), bar(cell.counts), h("span.range", null, `${cell.rate[1]}–${cell.rate[2]}%`)]
    : [h("b.rate", null, "–"), h("span.bar"), h("span.range")];
  const words = h("small", null, h("b", null, cell.text || "nothing judged"), notes.map((note) => ` · ${note}`));
  return h("td.wide", { "data-heading": heading }, cellLink("total", row, column, "score", content, words));
}

function ranking(columns) {
  const [scenarios, probes, shared] = rowsOf.total;
  const scores = [
    matrix.model.length > 0 && [scenarios, "Scenarios passed"],
    matrix.server.length > 0 && [probes, "Server probes passed"],
  ].filter(Boolean);
  const common = shared.cells[0] && Math.max(...shared.cells.map((cell) => cell.cases.length));
  const sharedHeading = `On the ${common} that all ran`;
  const line = (column) => {
    const { Server, Provider, Model, Quantisation, Dialect } = column.facts;
    const origin = [!column.name.includes(Model) && Model, Quantisation, Server ?? Provider, Dialect].filter(Boolean);
    return h(
      "tr",
      null,
      h("td.rank", null, column.rank ? String(column.rank) : "–"),
      h("th", { scope: "row" }, breakable(column.name), h("small", null, origin.join(" · "))),
      scores.map(([row, heading]) => score(row, column, heading)),
      common && h("td.number", { "data-heading": sharedHeading }, cellLink("total", shared, column, "ratio", column.shared.text || "–")),
      h("td.number", { "data-heading": "Median reply" }, column.facts["Median reply"] ?? "–"),
    );
  };
  const heading = (text, tag = "th") => h(tag, { scope: "col" }, text);
  const heads = [heading("Rank"), heading("Target"), scores.map(([, text]) => heading(text))];
  heads.push(common && heading(sharedHeading, "th.number"), heading("Median reply", "th.number"));
  const span = heads.flat().filter(Boolean).length;
  const body = (group) =>
    h("tbody", null, h("tr.group", null, h("th", { colspan: span, scope: "rowgroup" }, groupTitle(group))), group.columns.map(line));
  return h("div.card", null, h("table.ranking", null, h("thead", null, h("tr", null, heads)), byGroup(columns).map(body)));
}

function barKey() {
  const used = (name) => matrix.columns.some((column) => column.model.counts[name] || column.server.counts[name]);
  const labels = { pass: "passed", dropped: "input dropped", model: "model’s fault", both: "both at fault", server: "server’s fault" };
  return h("ul.swatches", null, BAR_ORDER.filter(used).map((name) => h("li", null, bar({ [name]: 1 }), labels[name] ?? name)));
}

function provenance(columns) {
  const names = [...new Set(columns.flatMap((column) => Object.keys(column.facts)))];
  const line = (column) =>
    h("tr", null, h("th", { scope: "row" }, breakable(column.name)), names.map((name) => h("td", { "data-fact": name }, column.facts[name] ?? "–")),
      h("td", null, h("a", { href: column.badge, "aria-label": `Badge of ${column.name}` }, "SVG")));
  const head = h("tr", null, ["Target", ...names, "Badge"].map((name) => h("th", { scope: "col" }, name)));
  return h("div.scroll.card", { tabindex: 0 }, h("table.facts", null, h("thead", null, head), h("tbody", null, columns.map(line))));
}

function section(id, title, hint, ...content) {
  return h("section", { id: `${id}-section` }, h("div.heading", null, h("h2", null, title), hint && h("p", null, hint)), content);
}

function drawTables(view) {
  frameWatcher.disconnect();
  const columns = visibleColumns(view);
  const chosen = (rows) => rows.filter((row) => !view.capability || linked(row.name) === view.capability);
  const from = (table, rows) => rows.map((row) => [table, row]);
  const models = from("model", chosen(matrix.model));
  const probes = chosen(matrix.server).flatMap((row) => [["server", row], ...from("probe", row.parts)]);
  const whole = !view.capability;
  if (whole && models.length > 1) models.push(["total", rowsOf.total[0]]);
  const caveat = matrix.groups.length > 1 ? ` ${matrix.notComparable}` : "";
  const wire = matrix.wire.length
    ? grid("Finding", from("wire", matrix.wire), columns, view)
    : h("p.empty", null, "No finding was blamed on a server.");
  const sections = [
    whole && section("ranking", "Targets", `Passed out of judged, with the 95% interval.${caveat}`, ranking(columns), barKey()),
    models.length > 0 &&
      section("model", matrix.titles.model, "Scenarios passed, and who is to blame for the rest. Open a cell for the evidence.",
        grid("Capability", models, columns, view)),
    probes.length > 0 &&
      section("server", matrix.titles.server, "Probes test the server alone, however weak the model.", grid("Probe", probes, columns, view)),
    whole && section("wire", matrix.titles.wire, "How many cases showed each fault of the server, as an error or as a warning.", wire),
    whole && matrix.tool.length > 0 &&
      section("tool", matrix.titles.tool, "Open a cell for the tool’s description and schema.", grid("Tool", from("tool", matrix.tool), columns, view)),
    section("origin", "Where the results came from", "", provenance(columns)),
  ];
  document.getElementById("tables").replaceChildren(...sections.filter(Boolean));
}
