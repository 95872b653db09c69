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

/** Returns a small cell: its figure and, for a client or a whole server, what qualifies it. */
function tile(table, row, cell) {
  const quiet = cell.cases.length ? "" : ".quiet";
  const problem = ["family", "client", "route", "total"].includes(table.kind) ? visible(cell.notes.join(", ")) : "";
  const figure = element("span.figure", null, sign(cell.level), cell.text);
  return cellLink(
    `cell.${cell.level}${quiet}`,
    table,
    row,
    cell,
    figure,
    problem && element("small.problem", null, problem),
  );
}

/** Returns a small table of `[heading, cell, cell, …]` rows under the given column headings. */
function tiles(heads, rows) {
  const head = heads.length && tableHead(heads, element("td"));
  function drawRow([heading, ...cells]) {
    const data = cells.map((cell) => element("td", null, cell));
    return element("tr", null, element("th", { scope: "row" }, heading), data);
  }
  const table = element("table.tiles", null, head, element("tbody", null, rows.map(drawRow)));
  table.style.setProperty("--columns", heads.length);
  return element("div.scroller", null, withArrowKeys(table));
}

/** Returns a table's main rows as tiles. */
function tableAsTiles(table) {
  const heading = (row) => [breakable(row.name), " ", element("small", null, visible(row.note))];
  const rows = table.rows.filter((row) => !row.parent);
  return tiles(
    table.heads,
    rows.map((row) => [heading(row), ...row.cells.map((cell) => tile(table, row, cell))]),
  );
}

/** Answers which server carries a model's calls: by family if stand-ins ran, and else by target. */
function familyAnswer() {
  const { family, total } = matrix.tables;
  if (family) return answerCard("family", family.title, family.intro, tableAsTiles(family));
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

/** Answers whether each client works on each server. */
function clientAnswer() {
  const { client } = matrix.tables;
  if (client) return answerCard("client", client.title, client.intro, tableAsTiles(client));
  return answerCard("client", matrix.words.client, "Not tested: none of these targets ran the client probes.");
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
      strongestFirst.map((row) => [breakable(row.name), tile(model, row, row.cells[place])]),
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

/** Returns the grid of each gateway that was tested from both ends. */
function routeGrids() {
  return Object.values(matrix.tables).filter((table) => table.kind === "route");
}

/** Answers which gateway carries a client's calls, by one row of each gateway's grid. */
function gatewayAnswer() {
  const grids = routeGrids();
  if (!grids.length) return null;
  const dialects = [...new Set(grids.flatMap((table) => table.rows.map((row) => row.name)))];
  const choices = dialects.map((name) => [inAddress(name), visible(`My client speaks ${name}`)]);
  const upstreams = [...new Set(grids.flatMap((table) => table.heads.map((head) => head.title)))];
  function drawRow(table, row) {
    function link(cell, at) {
      const figure = element("span.figure", null, sign(cell.level), cell.text);
      const route = visible(table.heads[at].note.split("/").at(-1));
      return cellLink(`cell.${cell.level}`, table, row, cell, figure, route && element("small", null, route));
    }
    const routes = (upstream) =>
      row.cells.map((cell, at) => table.heads[at].title === upstream && cell.column != null && link(cell, at));
    return [visible(table.gateway), ...upstreams.map(routes)];
  }
  return menuCard("gateway", matrix.words.gateways, "Client’s dialect", choices, (place) => {
    const rowsIn = (table) => table.rows.filter((row) => row.name === dialects[place]);
    const rows = grids.flatMap((table) => rowsIn(table).map((row) => drawRow(table, row)));
    const heads = upstreams.map((title) => ({ title }));
    return [tiles(heads, rows), element("small", null, "Cases that keep their meaning, by the scripted upstream’s dialect.")];
  });
}

/** Returns a grid for each gateway that was tested from both ends, if any was. */
function gatewaysSection() {
  const grids = routeGrids();
  if (!grids.length) return null;
  const hint = "A row is the client’s dialect, and a column is the upstream’s.";
  const cards = grids.map((table, at) => answerCard(`gateway-${at}`, visible(table.gateway), hint, tableAsTiles(table)));
  return section("gateways", "Each gateway, route by route", grids[0].intro, element("div.gateways", null, cards));
}

/** Returns a fault in words, as a link to its evidence. */
function faultCard(fault) {
  const level = fault.serious ? "bad" : "warn";
  return panelLink(
    "card.fault",
    { fault: fault.id },
    null,
    element("b", null, sign(level), fault.serious ? "" : "Warning: ", visible(fault.headline)),
    element("small", null, visible(fault.extent)),
    element("p", null, withCode(fault.breaks)),
    element("small.example", null, `For example: ${visible(fault.example)}`),
    element("span.onward", null, "Evidence and cure →"),
  );
}

/** Returns the worst faults, with the others folded below them. */
function faultsSection() {
  if (!matrix.faults.length) return section("faults", "Server faults", "No fault was proved on a server.");
  const cards = (faults) => element("div.faults", null, faults.map(faultCard));
  const others = matrix.faults.slice(WORST_FAULTS);
  const folded =
    others.length &&
    element("details.others", null, element("summary", null, counted(others.length, "more fault")), cards(others));
  return section("faults", "The worst proven faults", "", cards(matrix.faults.slice(0, WORST_FAULTS)), folded);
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
