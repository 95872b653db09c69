// A table of cells, with headings that stay in view and one stop for the Tab key.

const ROWS_AT_A_TIME = 300;
const ARROW_STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** Returns everything that a cell says, in one line. */
function cellSummary(cell) {
  return present([cell.text, cell.notes]).join(", ");
}

/** Returns `content` as a link to a cell's cases, or as plain text if it has none. */
function cellLink(selector, table, row, cell, ...content) {
  if (!cell.cases.length) return element(`span.${selector}`, null, content);
  const column = matrix.columns[cell.column];
  const label = visible(`${row.name} on ${column.name}: ${cellSummary(cell)}`);
  const selection = { table: table.id, row: row.name, target: column.name };
  return panelLink(selector, selection, { title: label, "aria-label": label }, content);
}

/** Returns the notes of a cell. Under a blame filter, they count just the cases that the cell then opens. */
function notesOf(table, cell, blame) {
  if (!blame || isAboutServers(table)) return cell.notes;
  const matching = casesWithBlame(table, cell, blame).length;
  return matching ? [`${matching} ${blame}`] : [];
}

/** Returns a cell with its notes. */
function fullCell(table, row, cell, blame) {
  const isQuiet = !casesWithBlame(table, cell, blame).length && (blame || cell.level === "none");
  const notes = notesOf(table, cell, blame);
  return cellLink(
    `cell.${cell.level}${isQuiet ? ".quiet" : ""}`,
    table,
    row,
    cell,
    element("span.figure", null, sign(cell.level), visible(cell.text)),
    notes.length &&
      element(
        "small",
        null,
        notes.map((note) => [element("span", null, visible(note)), " "]),
      ),
    cell.detail && element("small.detail", null, withCode(visible(cell.detail))),
  );
}

/** Returns the heading of a column. */
function columnHead(head) {
  return element(
    "th",
    { scope: "col" },
    breakable(head.title),
    head.note && element("small", null, visible(head.note)),
  );
}

/** Returns a table's row of column headings, after its corner cell if it has one. */
function tableHead(heads, corner = null) {
  return element("thead", null, element("tr", null, corner, heads.map(columnHead)));
}

/** Returns the button that sorts the targets by a row's figures. */
function sortButton(table, row, sort) {
  const key = `${table.id}:${inAddress(row.name)}`;
  const isActive = sort === key;
  const label = `Sort by ${visible(row.name)}`;
  const attributes = { type: "button", title: label, "aria-label": label, "aria-pressed": String(isActive) };
  const click = () => navigate({ sort: isActive ? "" : key });
  return element("button.sorter", { ...attributes, "data-key": key, click }, "sort");
}

/** Returns the table with these rows, and with the columns at these places. */
function grid(table, rows, places, { blame, sort }, isSortable) {
  const parents = new Set(table.rows.map((row) => row.parent));
  function drawRow(row) {
    const name = element("span", null, breakable(row.name), row.note && element("small", null, visible(row.note)));
    const head = element(
      "th",
      { scope: "row" },
      element("div", null, name, isSortable && sortButton(table, row, sort)),
    );
    const cells = places.map((place) => element("td", null, fullCell(table, row, row.cells[place], blame)));
    const attributes = { "data-sorted": sort === `${table.id}:${inAddress(row.name)}` };
    if (row.parent) return element("tr.child", attributes, head, cells);
    return element(parents.has(row.name) ? "tr.parent" : "tr", attributes, head, cells);
  }
  function drawHead() {
    const corner = element("th", { scope: "col" }, table.corner);
    const heads = places.map((place) => table.heads[place]);
    return tableHead(heads, corner);
  }
  const wrapButton = (button) => element("tr", null, element("td", { colspan: places.length + 1 }, button));
  const body = appendInBatches(element("tbody"), rows, drawRow, ROWS_AT_A_TIME, wrapButton);
  const frame = withStickyHead(element("table.grid", null, drawHead(), body), element("table.grid", null, drawHead()));
  frame.classList.add(`of-${table.kind}`);
  frame.style.setProperty("--columns", places.length);
  return frame;
}

/**
 * Returns a frame in which a table scrolls sideways, while its rows scroll with the page.
 * Nothing inside a scroller can stick to the page, so a copy of the headings stands outside and follows it.
 */
function withStickyHead(table, headCopy) {
  const head = element("div.sticky-head", { "aria-hidden": true }, headCopy);
  function scroll() {
    head.scrollLeft = scroller.scrollLeft;
  }
  const scroller = element("div.scroller", { scroll }, withArrowKeys(table));
  function focusin({ target }) {
    if (!target.matches(":focus-visible")) return;
    target.style.scrollMarginTop = `${head.offsetHeight + 8}px`;
    target.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  return element("div.frame", { focusin }, head, scroller);
}

/** Makes a table one stop for the Tab key. The arrow keys move within it. */
function withArrowKeys(table) {
  function makeOnlyStop(stop) {
    for (const node of table.querySelectorAll("a, button")) node.tabIndex = node === stop ? 0 : -1;
  }
  makeOnlyStop(table.querySelector("a, button"));
  table.addEventListener("focusin", (event) => makeOnlyStop(event.target));
  table.addEventListener("keydown", moveFocus);
  return table;
}

/** Moves the focus to the next link or button in an arrow key's direction. */
function moveFocus(event) {
  if (!Object.hasOwn(ARROW_STEPS, event.key) || event.altKey || event.metaKey) return;
  const [down, right] = ARROW_STEPS[event.key];
  const from = event.target.closest("td, th");
  const { rows } = event.currentTarget;
  let next = null;
  let [y, x] = [from.parentNode.rowIndex + down, from.cellIndex + right];
  for (; rows[y] && !next && (down || rows[y].cells[x]); y += down, x += right) {
    // A row with nothing in this column is entered elsewhere, so that every cell can be reached.
    const elsewhere = down ? rows[y].querySelector("a, button") : null;
    next = rows[y].cells[x]?.querySelector("a, button") ?? elsewhere;
  }
  if (!next) return;
  event.preventDefault();
  next.focus();
}
