// The controls, and keeping the page in step with its address.

const distinct = (names) => [...new Set(names)].filter(Boolean).sort().map((name) => [linked(name), name]);

const CONTROLS = {
  capability: ["Capability", [["", "All"], ...distinct([...matrix.model, ...matrix.server].map((row) => row.name))]],
  provider: ["Provider", [["", "All"], ...distinct(matrix.columns.map((column) => column.facts.Provider))]],
  blame: ["Blame", [["", "Any"], ["model", "Model"], ["server", "Server"], ["undecided", "Undecided"]]],
  sort: ["Sort by", [["", "Rank"], ["total:probes", "Server probes"], ["speed", "Speed"], ["name", "Name"]]],
};

function drawControls(view) {
  const control = ([name, [label, choices]]) => {
    const value = view[name] ?? "";
    const options = choices.some(([known]) => known === value) ? choices : [...choices, [value, value.replace(/^\w+:/, "")]];
    const select = h("select", { name, "data-key": name, change: () => go({ [name]: select.value }) },
      options.map(([known, text]) => h("option", { value: known, selected: known === value && "" }, text)));
    return h("label", null, h("span", null, label), select);
  };
  document.getElementById("controls").replaceChildren(...Object.entries(CONTROLS).map(control));
}

let drawnFor;

function render() {
  const view = state();
  const filters = JSON.stringify(Object.keys(CONTROLS).map((name) => view[name]));
  if (filters !== drawnFor) {
    drawnFor = filters;
    const focused = document.activeElement?.dataset?.key;
    drawControls(view);
    drawTables(view);
    if (focused) [...document.querySelectorAll("[data-key]")].find((node) => node.dataset.key === focused)?.focus();
  }
  drawDetails(view);
}

function start() {
  const byId = (id) => document.getElementById(id);
  byId("summary").textContent = `${matrix.summary}.`;
  byId("notes").append(...matrix.notes.map((note) => h("p", null, note)));
  byId("notes").hidden = !matrix.notes.length;
  const levels = { good: "all passed", fair: "70% or more", poor: "30% or more", bad: "fewer", warn: "only warnings" };
  byId("key").append(
    h("h2", null, "Key"),
    h("dl", null, Object.entries(levels).map(([level, text]) => h("div", null, h("dt", null, sign(level)), h("dd", null, text))),
      Object.entries(matrix.meanings).map(([name, text]) => h("div", null, h("dt", null, name), h("dd", null, text)))),
    h("p", null, "A scenario passes only if every attempt does. A pale cell rests on under half of its row. Intervals are Wilson’s, over scenarios. Made by toolconform."));
  byId("theme").addEventListener("click", () => {
    const root = document.documentElement;
    const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    root.dataset.theme = dark ? "light" : "dark";
  });
  const dialog = byId("details");
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => !dialog.open && state().target && go({ table: "", row: "", target: "", case: "" }));
  addEventListener("hashchange", render);
  render();
}

start();
