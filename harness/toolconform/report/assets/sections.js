// The full tables below the first screen, filtered and sorted as the address says.

const SERVER_TABLES = ["family", "client"]; // their columns are servers, not targets
const MOST_OPEN_ORIGINS = 40;
const BAR_PARTS = {
  passed: "passed",
  model: "model’s fault",
  both: "both at fault",
  server: "server’s fault",
  refused: "refused",
  undecided: "undecided",
  inconclusive: "inconclusive",
  unanswered: "unanswered",
};

/** Returns a section of the page. */
function section(id, title, hint, ...content) {
  const heading = element("div.heading", null, element("h2", null, title), hint && element("p", null, hint));
  return element("section", { id: `${id}-section` }, heading, content);
}

/** Returns the comparison that puts targets in the chosen order. Those barely tested, or not at all, come last. */
function targetOrder(sort = "") {
  if (sort === "name") return (a, b) => a.name.localeCompare(b.name);
  if (sort === "speed") return (a, b) => (a.seconds ?? Number.MAX_VALUE) - (b.seconds ?? Number.MAX_VALUE);
  const row = rowToSortBy(sort);
  if (!row) return (a, b) => a.index - b.index;
  const merit = (column) => cellOf(row, column)?.merit ?? -Number.MAX_VALUE;
  const isThin = (column) => cellOf(row, column)?.merit == null || cellOf(row, column).thin;
  return (a, b) => isThin(a) - isThin(b) || merit(b) - merit(a) || a.index - b.index;
}

/** Returns the row that a `table:row` value of `sort` names. */
function rowToSortBy(sort) {
  const [tableId, ...name] = sort.split(":");
  return findRow(tableId, name.join(":"));
}

/** Returns the targets that the provider filter lets through, in the chosen order. */
function chosenTargets({ provider, sort }) {
  return matrix.columns
    .filter((column) => !provider || inAddress(column.provider) === provider)
    .sort(targetOrder(sort));
}

/** Returns the section of one table, or nothing if the filters leave none of it. */
function tableSection(table, targets, view) {
  const isByServer = SERVER_TABLES.includes(table.kind);
  const placeOf = (column) =>
    table.heads.findIndex((_, place) => table.rows.some((row) => row.cells[place].column === column.index));
  const places = [...new Set(targets.map(placeOf))].filter((place) => place >= 0);
  if (isByServer || (table.kind === "wire" && !view.sort)) places.sort((a, b) => a - b);
  const hasCapability = (row) => !view.capability || inAddress(row.parent || row.name) === view.capability;
  const hasBlame = (row) =>
    !view.blame || places.some((place) => casesWithBlame(table, row.cells[place], view.blame).length);
  const matching = new Set(table.rows.filter(hasCapability).filter(hasBlame));
  // Without its own parent, a row would seem to belong to the one above it.
  const parents = new Set([...matching].map((row) => row.parent));
  const rows = table.rows.filter((row) => matching.has(row) || parents.has(row.name));
  if (!rows.length || !places.length) return null;
  const draw = () => grid(table, rows, places, view, !isByServer);
  return table.subject ? lazyFold(visible(table.title), draw) : section(table.id, table.title, table.intro, draw());
}

/** Returns a bar whose parts are as wide as their counts. */
function bar(counts) {
  const names = Object.keys(BAR_PARTS).filter((name) => counts[name]);
  return element(
    "span.bar",
    { "aria-hidden": true },
    names.map((name) => element(`i.${name}`, { style: `flex:${counts[name]}` })),
  );
}

/** Returns one target's line in the ranking. */
function rankingRow(column, blame) {
  const { total } = matrix.tables;
  const [wholeRow, ...parts] = total.rows;
  const cell = cellOf(wholeRow, column);
  const notes = notesOf(total, cell, blame).join(" · ");
  const score = cellLink(
    "score",
    total,
    wholeRow,
    cell,
    element("b", null, cell.text),
    bar(column.counts),
    element("span.rate", null, column.rate),
    element("small", null, notes),
  );
  const origin = present([column.server, column.facts.Dialect, column.facts.Quantisation]).join(" · ");
  function partCell(row) {
    const part = cellOf(row, column);
    return element("td.number", { "data-heading": row.name }, cellLink("ratio", total, row, part, part.text));
  }
  return element(
    "tr",
    null,
    element("td.rank", null, String(column.rank ?? "–")),
    element("th", { scope: "row" }, breakable(column.name), element("small", null, visible(origin))),
    element("td.wide", null, score),
    parts.map(partCell),
    element("td.number", { "data-heading": "median reply" }, column.facts["Median reply"] || "–"),
  );
}

/** Returns the ranking of real models' targets, group by group. */
function rankingSection(targets, { blame, sort = "" }) {
  const heads = ["Rank", "Target", "Cases passed (95% interval)", "Scenarios", "Probes", "Server", "Median reply"];
  function drawGroup(group) {
    const members = targets.filter((column) => group.columns.includes(column.index));
    const title = element("tr.group", null, element("th", { colspan: heads.length, scope: "rowgroup" }, group.title));
    return (
      members.length &&
      element(
        "tbody",
        null,
        title,
        members.map((column) => rankingRow(column, blame)),
      )
    );
  }
  const groups = present(matrix.groups.map(drawGroup));
  if (!groups.length) return null;
  const head = tableHead(heads.map((title) => ({ title })));
  head.toggleAttribute("data-sorted", /^(total:|name$|speed$)/.test(sort));
  const table = withArrowKeys(element("table.ranking", null, head, groups));
  const used = Object.keys(BAR_PARTS).filter((name) => targets.some((column) => column.counts[name]));
  const swatches = element(
    "ul.swatches",
    null,
    used.map((name) => element("li", null, bar({ [name]: 1 }), BAR_PARTS[name])),
  );
  const hint = matrix.groups.length > 1 ? matrix.words.notComparable : "";
  return section("ranking", "Targets", hint, element("div.card", null, table), swatches);
}

/** Returns the table of where each target's results came from. */
function originSection(targets) {
  const known = new Set(targets.flatMap((column) => Object.keys(column.facts)));
  const names = [...known].filter((name) => targets.some((column) => column.facts[name]));
  function drawRow(column) {
    const facts = names.map((name) => element("td", { "data-fact": name }, visible(column.facts[name] || "–")));
    const badge = element("a", { href: column.badge, "aria-label": `Badge of ${column.name}` }, "SVG");
    return element(
      "tr",
      null,
      element("th", { scope: "row" }, breakable(column.name)),
      facts,
      element("td", null, badge),
    );
  }
  function draw() {
    const head = tableHead(["Target", ...names, "Badge"].map((title) => ({ title })));
    const table = withArrowKeys(element("table.facts", null, head, element("tbody", null, targets.map(drawRow))));
    return element("div.scroller.card", null, table);
  }
  const content = targets.length > MOST_OPEN_ORIGINS ? lazyFold(counted(targets.length, "target"), draw) : draw();
  return section("origin", "Where the results came from", "", content);
}

/** Draws everything below the filters. */
function drawTables(view) {
  const targets = chosenTargets(view);
  const tables = Object.values(matrix.tables).filter((table) => !["total", "route"].includes(table.kind));
  const sections = present([
    !view.capability && rankingSection(targets, view),
    tables.map((table) => tableSection(table, targets, view)),
  ]);
  if (!sections.length) sections.push(element("p.card.empty", null, "Nothing matches these filters."));
  byId("tables").replaceChildren(...sections, originSection(targets));
}
