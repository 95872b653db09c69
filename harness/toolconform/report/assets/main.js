// The menus, the theme and the key, and keeping the page in step with its address.

const THEME_KEY = "toolconform-theme";
const LEVEL_MEANINGS = {
  good: "all passed",
  fair: "70% or more",
  poor: "30% or more",
  bad: "fewer",
  warn: "only warnings",
};

/** Returns a [value, text] choice for each distinct name. */
function choicesOf(names) {
  return [...new Set(names)]
    .filter(Boolean)
    .sort()
    .map((name) => [inAddress(name), visible(name)]);
}

/** Returns the rows of those tables that the report has. */
function rowsOf(...tableIds) {
  return tableIds.flatMap((id) => matrix.tables[id]?.rows ?? []);
}

/** Returns a choice of order for each row of a table. */
function sortChoices(tableId) {
  return rowsOf(tableId).map((row) => [`${tableId}:${inAddress(row.name)}`, visible(row.name)]);
}

const MENUS = {
  capability: {
    label: "Capability",
    choices: [["", "All"], ...choicesOf(rowsOf("model", "server").map((row) => row.parent || row.name))],
  },
  provider: {
    label: "Provider",
    choices: [["", "All"], ...choicesOf(matrix.columns.map((column) => column.provider))],
  },
  blame: {
    label: "Blame",
    choices: [
      ["", "Any"],
      ["model", "Model"],
      ["server", "Server"],
      ["undecided", "Undecided"],
    ],
  },
  sort: {
    label: "Sort by",
    choices: [
      ["", "Rank"],
      ["speed", "Speed"],
      ["name", "Name"],
      ...["total", "model", "server", "wire", "tool"].flatMap(sortChoices),
    ],
  },
};

/** Draws the menus. They are drawn once, so that typing in one is not interrupted. */
function drawMenus() {
  for (const [name, { label, choices }] of Object.entries(MENUS)) {
    const options = choices.map(([value, text]) => element("option", { value }, text));
    const menu = element("select", { name, change: () => navigate({ [name]: menu.value }) }, options);
    byId("controls").append(element("label", null, element("span", null, label), menu));
  }
}

/** Returns the view that the address asks for, and a message for each value that had to be ignored. */
function checkedView() {
  const view = readAddress();
  const problems = [];
  for (const [name, value] of Object.entries(view)) {
    const isChoice = Object.hasOwn(MENUS, name) && MENUS[name].choices.some(([known]) => known === value);
    if (isChoice || CARD_MENUS.get(name)?.(value) || Object.hasOwn(CLOSED_PANEL, name)) continue;
    problems.push(`The address has “${name}=${value}”, which this report does not know. It was ignored.`);
    delete view[name];
  }
  return { view, problems };
}

/** Says which filters hold, in a bar that stays in view, since the first screen does not show them. */
function drawFilterBar(view) {
  const active = Object.keys(MENUS).filter((name) => view[name]);
  const textOf = (name) => `${MENUS[name].label}: ${byId("controls").elements[name].selectedOptions[0].text}`;
  const clear = () => navigate(Object.fromEntries(active.map((name) => [name, ""])));
  const button = element("button.plain", { type: "button", click: clear }, "Clear");
  byId("filters").replaceChildren(...(active.length ? [active.map(textOf).join(" · "), button] : []));
}

let drawnFilters;
let drawnSort;

/** Brings the page in step with the address. */
function render() {
  const { view, problems } = checkedView();
  CARD_MENUS.forEach((show, name) => show(view[name]));
  const filters = JSON.stringify(Object.keys(MENUS).map((name) => view[name]));
  if (filters !== drawnFilters) {
    for (const menu of byId("controls").elements) menu.value = view[menu.name] ?? "";
    const focusedKey = document.activeElement?.dataset.key;
    drawTables(view);
    drawFilterBar(view);
    const isShared = !drawnFilters && !problems.length && byId("filters").hasChildNodes();
    if (isShared) byId("controls").scrollIntoView();
    if (focusedKey) {
      document.querySelector(`[data-key="${CSS.escape(focusedKey)}"]`)?.focus();
    } else if (view.sort !== drawnSort) {
      document.querySelector("[data-sorted]")?.scrollIntoView({ block: "center" });
    }
    [drawnFilters, drawnSort] = [filters, view.sort];
  }
  showNotice(present([problems, drawPanel(view)]));
}

/** Draws the key to signs and words. */
function drawKey() {
  const entry = (term, meaning) => element("div", null, element("dt", null, term), element("dd", null, meaning));
  const levels = Object.entries(LEVEL_MEANINGS).map(([level, meaning]) => entry(sign(level), meaning));
  const terms = Object.entries(matrix.words.key).map(([term, meaning]) => entry(term, meaning));
  const rule =
    "A figure is the cases that passed, out of all that apply. A case passes only if every attempt does. Made by toolconform.";
  byId("key").append(element("h2", null, "Key"), element("dl", null, levels, terms), element("p", null, rule));
}

/** Restores the reader's theme, and lets the button switch it. */
function setUpTheme() {
  const { dataset } = document.documentElement;
  byId("theme").addEventListener("click", () => {
    const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    dataset.theme = (dataset.theme || preferred) === "dark" ? "light" : "dark";
    withStorage((storage) => storage.setItem(THEME_KEY, dataset.theme));
  });
  withStorage((storage) => {
    dataset.theme = storage.getItem(THEME_KEY) ?? "";
  });
}

/** Calls `use` with the browser's storage, unless that is forbidden, as it is in a sandboxed frame. */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // The theme then lasts until the page is reloaded.
  }
}

function start() {
  byId("summary").textContent = `${matrix.summary}.`;
  byId("notes").append(...matrix.notes.map((note) => element("p", null, note)));
  byId("notes").hidden = !matrix.notes.length;
  setUpTheme();
  setUpPanel();
  drawOverview();
  drawMenus();
  drawKey();
  addEventListener("hashchange", render);
  render();
}

start();
