// The view lives in the address: filters, order, and the open cell, case and attempt. So any view can be shared.

const CLOSED_PANEL = { table: "", row: "", fault: "", change: "", target: "", case: "", attempt: "" };

// The outcomes that each choice of the blame filter stands for.
const OUTCOMES_BY_BLAME = {
  server: ["server", "dropped", "both"],
  model: ["model", "both"],
  undecided: ["undecided"],
};

/** Returns what the address holds, by name. */
function readAddress() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** Returns the present address with some values changed. An empty value is left out. */
function addressWith(changes) {
  const entries = Object.entries({ ...readAddress(), ...changes }).filter(([, value]) => value);
  return `#${new URLSearchParams(entries)}`;
}

/** Moves to a changed address, as a step that the Back button undoes. */
function navigate(changes) {
  history.pushState(null, "", addressWith(changes));
  render();
}

/** Returns a link that opens the panel. It keeps the filters that hold when it is clicked. */
function panelLink(selector, selection, attributes, ...content) {
  const changes = { ...CLOSED_PANEL, ...selection };
  function click(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(changes);
  }
  return element(`a.${selector}`, { href: addressWith(changes), click, ...attributes }, content);
}

/** Returns a name as it comes back from the address, which cannot hold a lone surrogate. */
function inAddress(name) {
  return name.toWellFormed();
}

/** Returns the row that the address names, if there is one. */
function findRow(tableId, name) {
  if (!Object.hasOwn(matrix.tables, tableId)) return undefined;
  return matrix.tables[tableId].rows.find((row) => inAddress(row.name) === name);
}

/** Returns the cell of a row that belongs to a target. */
function cellOf(row, column) {
  return row.cells.find((cell) => cell.column === column.index);
}

/** Returns whether all that a table tells is about servers. */
function isAboutServers(table) {
  return ["wire", "client"].includes(table.kind);
}

/** Returns the indexes of a cell's cases that the blame filter lets through. */
function casesWithBlame(table, cell, blame) {
  if (!blame || !cell.cases.length) return cell.cases;
  // These cells tell of the server's findings, whatever the outcomes of their cases.
  if (isAboutServers(table)) return blame === "server" && cell.level !== "good" ? cell.cases : [];
  return cell.cases.filter((index) => OUTCOMES_BY_BLAME[blame].includes(allCases[index].outcome));
}

/** Shows messages about parts of the address that lead nowhere, or hides the notice if there are none. */
function showNotice(messages) {
  byId("notice").replaceChildren(...messages.map((message) => element("p", null, visible(message))));
  byId("notice").hidden = !messages.length;
}
