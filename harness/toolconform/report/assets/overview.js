// The first screen: four questions with their answers, the worst faults, and what has changed.

const WORST_FAULTS = 3;
const TARGETS_ON_TOP = 12;
const CHANGES_AT_A_TIME = 6;
const CHANGE_LEVELS = { broke: "bad", worse: "bad", untested: "warn", rejudged: "warn", changed: "none", fixed: "good" };

/** Returns a card that asks a question and answers it. */
function answerCard(id, question, hint, ...content) {
  const heading = element("h2", null, question);
  return element(
    content.length ? "section.card.answer" : "section.card.answer.untested",
    { id: `${id}-answer` },
    heading,
    element("p.hint", null, hint),
    content,
  );
}

/** Returns a small cell: its figure, and the notes that qualify it. */
function tile(table, row, cell, notes = cell.notes) {
  const quiet = cell.cases.length ? "" : ".quiet";
  const mark = !notes.length && cell.mark && element("span.mark", null, cell.mark);
  const problem = visible(notes.join(", "));
  const figure = element("span.figure", null, sign(cell.level), cell.text, mark);
  return cellLink(
    `cell.${cell.level}${quiet}`,
    table,
    row,
    cell,
    figure,
    problem && element("small.problem", null, problem),
  );
}

/** Returns the note that a bare figure cannot do without: the caveat of one that has no merit. */
function caveatOf(cell) {
  return cell.merit == null ? cell.notes.slice(0, 1) : [];
}

/** Returns a small table of `[heading, cell, cell, …]` rows under the given column headings. */
function tiles(heads, rows, corner = "") {
  const head = heads.length && tableHead(heads, element("td", null, corner && element("small", null, corner)));
  function drawRow([heading, ...cells]) {
    const data = cells.map((cell) => element("td", null, cell));
    return element("tr", null, element("th", { scope: "row" }, heading), data);
  }
  const table = element("table.tiles", null, head, element("tbody", null, rows.map(drawRow)));
  table.style.setProperty("--columns", heads.length);
  return element("div.scroller", null, withArrowKeys(table));
}

/** Returns a table's main rows as tiles. */
function tableAsTiles(table, notesOf = (cell) => cell.notes) {
  const heading = (row) => [breakable(row.name), " ", element("small", null, visible(row.note))];
  const rows = table.rows.filter((row) => !row.parent);
  return tiles(
    table.heads,
    rows.map((row) => [heading(row), ...row.cells.map((cell) => tile(table, row, cell, notesOf(cell)))]),
  );
}

/** Answers which server carries a model's calls: by family if stand-ins ran, and else by target. */
function familyAnswer() {
  const { family, total } = matrix.tables;
  if (family) {
    const hasMarks = family.rows.some((row) => row.cells.some((cell) => cell.mark));
    const hint = hasMarks ? `${family.intro} ${matrix.words.marks.family}` : family.intro;
    return answerCard("family", family.title, hint, tableAsTiles(family, caveatOf));
  }
  const scores = total.rows.at(-1);
  const targets = matrix.columns.filter((column) => !column.upstream);
  const rows = targets.slice(0, TARGETS_ON_TOP).map((column) => {
    const heading = [breakable(column.name), " ", element("small", null, visible(column.details))];
    return [heading, tile(total, scores, cellOf(scores, column))];
  });
  const others = targets.length - rows.length;
  const hint = "The cases that each target’s server failed or refused. Run stand-ins to compare model families.";
  return answerCard(
    "family",
    matrix.words.family,
    hint,
    tiles([], rows),
    others > 0 && element("small", null, `The tables below have ${others} more.`),
  );
}

/** Answers whether each client works on each server, with a menu for the family or gateway. */
function clientAnswer() {
  const question = matrix.words.client;
  const tables = Object.values(matrix.tables).filter((table) => table.kind === "client");
  if (!tables.length) return answerCard("client", question, "Not tested: none of these targets ran the client probes.");
  const choices = tables.map(({ subject }) => [inAddress(subject), visible(`With ${subject || "real models"}`)]);
  const draw = (place) => [tableAsTiles(tables[place]), element("small", null, tables[place].intro)];
  return menuCard("client", question, "Family or gateway", choices, draw);
}

/** Answers what one model can do, with a menu for the model. */
function modelAnswer() {
  const question = "What can this model do?";
  const { model } = matrix.tables;
  if (!model) return answerCard("model", question, "Not tested: no real model ran any scenario.");
  const columns = model.rows[0].cells.map((cell) => matrix.columns[cell.column]);
  const choices = columns.map((column) => [inAddress(column.name), labelOf(column)]);
  return menuCard("model", question, "Model", choices, (place) => {
    const merit = (row) => row.cells[place].merit ?? -1;
    const strongestFirst = model.rows.toSorted((a, b) => merit(b) - merit(a));
    return tiles(
      [],
      strongestFirst.map((row) => [breakable(row.name), tile(model, row, row.cells[place], [])]),
    );
  });
}

// By the name that a card's choice has in the address, a function that shows that choice.
const CARD_MENUS = new Map();

/** Returns a card whose answer depends on a menu. `draw` gets the place of the choice, which the address holds. */
function menuCard(name, question, label, choices, draw) {
  const options = choices.map(([value, text]) => element("option", { value }, text));
  const change = () => navigate({ [name]: menu.value });
  const menu = element("select", { "aria-label": label, autocomplete: "off", change }, options);
  const answer = element("div");
  let drawn;
  CARD_MENUS.set(name, (wanted) => {
    const place = choices.findIndex(([value]) => value === wanted);
    menu.selectedIndex = Math.max(place, 0);
    if (drawn !== menu.selectedIndex) answer.replaceChildren(...present([draw(menu.selectedIndex)]));
    drawn = menu.selectedIndex;
    return place >= 0;
  });
  return answerCard(name, question, menu, answer);
}

/** Returns the target of a row's first cell that has one. */
function firstTarget(row) {
  return matrix.columns[row.cells.find((cell) => cell.column != null).column];
}

/** Answers which gateway carries a client's calls, by the rows for one dialect of each gateway's grid. */
function gatewayAnswer() {
  const { route } = matrix.tables;
  if (!route) return null;
  const dialects = [...new Set(route.rows.map((row) => firstTarget(row).dialect))];
  const choices = dialects.map((name) => [inAddress(name), visible(`My client speaks ${name}`)]);
  return menuCard("gateway", route.title, "Client’s dialect", choices, (place) => {
    const rows = route.rows.filter((row) => firstTarget(row).dialect === dialects[place]);
    const name = (row) => breakable(row.name.replace(` ${dialects[place]}`, ""));
    const drawRow = (row) => [name(row), ...row.cells.map((cell) => tile(route, row, cell, caveatOf(cell)))];
    const hint = "Cases that keep their meaning, by the dialect of a scripted upstream.";
    return [tiles(route.heads, rows.map(drawRow), "Upstream:"), element("small", null, hint)];
  });
}

/** Returns a gateway's grid, with its faults and its configuration. */
function gatewayCard(gateway, at) {
  const { route } = matrix.tables;
  const rows = route.rows.filter((row) => gatewayOf(firstTarget(row)) === gateway);
  const places = [...route.heads.keys()].filter((place) => rows.some((row) => row.cells[place].column != null));
  const drawRow = (row) => [visible(firstTarget(row).dialect), ...places.map((place) => tile(route, row, row.cells[place]))];
  const heads = places.map((place) => route.heads[place]);
  const faults = matrix.faults.filter((fault) => gateway.routes.includes(allCases[fault.cases[0]].column.index));
  return answerCard(
    `gateway-${at}`,
    visible(gateway.label),
    `${counted(gateway.routes.length, "route")} to the scripted upstream`,
    tiles(heads, rows.map(drawRow), "Upstream:"),
    faults.length && lazyFold(`Faults and warnings (${faults.length})`, () => faultCards(faults)),
    configurationView(gateway),
  );
}

/** Returns a card for each gateway that was tested from both ends, if any was. */
function gatewaysSection() {
  if (!matrix.gateways.length) return null;
  const cards = element("div.gateways", null, matrix.gateways.map(gatewayCard));
  return section("gateways", "Each gateway, route by route", matrix.tables.route.intro, cards);
}

/** Returns a fault in words, as a link to its evidence. */
function faultCard(fault) {
  const level = fault.serious ? "bad" : "warn";
  return panelLink(
    "card.fault",
    { fault: fault.id },
    null,
    element("b", null, sign(level), contrasted(fault.title)),
    element("small", null, visible(fault.extent)),
    element("p", null, withCode(fault.breaks)),
    element("small.example", null, `For example: ${contrasted(fault.example)}`),
    element("span.onward", null, "Evidence and cure →"),
  );
}

function faultCards(faults) {
  return element("div.faults", null, faults.map(faultCard));
}

/** Returns the worst faults, with the others folded below them. */
function faultsSection() {
  if (!matrix.faults.length) return section("faults", "Server faults", "No fault was proved on a server.");
  // A gateway's other faults are in its own card.
  const others = matrix.faults.slice(WORST_FAULTS).filter((fault) => !allCases[fault.cases[0]].column.upstream);
  const folded = others.length && lazyFold(counted(others.length, "more fault"), () => faultCards(others));
  return section("faults", "The worst proven faults", "", faultCards(matrix.faults.slice(0, WORST_FAULTS)), folded);
}

/** Returns what broke and what was fixed, if there was a previous run. */
function changesSection() {
  if (!matrix.changes) return null;
  function drawChange(change) {
    const column = matrix.columns[change.column];
    const link = panelLink("change", { change: change.direction, target: column.name }, null, visible(change.text));
    return element("li", null, sign(CHANGE_LEVELS[change.direction]), labelOf(column), ": ", link);
  }
  const list = appendInBatches(element("ul.changes"), matrix.changes, drawChange, CHANGES_AT_A_TIME);
  return section("changes", matrix.words.changes, matrix.changes.length ? "" : matrix.words.noChanges, list);
}

/** Draws the first screen, which no filter changes. */
function drawOverview() {
  const answers = element("div.answers", null, familyAnswer(), clientAnswer(), modelAnswer(), gatewayAnswer());
  const hasOnlyRoutes = matrix.columns.every((column) => column.upstream);
  const first = hasOnlyRoutes ? [gatewaysSection(), faultsSection()] : [answers, faultsSection(), gatewaysSection()];
  byId("overview").replaceChildren(...present([first, changesSection()]));
}
