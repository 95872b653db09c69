"use strict";
// What the other scripts share: the data, and ways to build elements in which text stays text.

const matrix = JSON.parse(document.getElementById("matrix").textContent);
matrix.columns.forEach((column, index) => {
  column.index = index;
});

for (const [id, table] of Object.entries(matrix.tables)) table.id = id;
// The tables and faults know a case by its place in this list.
const allCases = matrix.columns.flatMap((column) => column.outcomes.map((outcome, index) => ({ column, index, outcome })));

const SIGNS = { good: "✓", warn: "⚠\ufe0e", fair: "◕", poor: "◑", bad: "✕", none: "" };

// Characters that cannot be seen, or that would reorder or pass for the text around them.
const INVISIBLE = /(?![\n\t ])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u0300-\u036f]/gu;
// Those that belong where they stand: in an emoji, or as joiners in the scripts from Arabic to Sinhala.
const IN_ITS_PLACE = new RegExp(
  [
    String.raw`\p{RGI_Emoji}`,
    String.raw`\p{Extended_Pictographic}[\ufe0e\ufe0f]`,
    String.raw`[[\u0620-\u0dff]&&[\p{L}\p{M}]][\u200c\u200d]`,
  ].join("|"),
  "v",
);
const FOREIGN_WORD = /[^\0-\x7f]+/gu;
const PLACED_OR_INVISIBLE = new RegExp(`(${IN_ITS_PLACE.source})|${INVISIBLE.source}`, "gv");

/** Returns the element with this id. */
function byId(id) {
  return document.getElementById(id);
}

/** Builds an element from `tag.class.class`. An attribute that is a function is a listener; a string child is text. */
function element(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (typeof value === "function") {
      node.addEventListener(name, value);
    } else if (value !== false && value != null) {
      node.setAttribute(name, value);
    }
  }
  node.append(...present(children));
  return node;
}

/** Flattens a nested list, and drops the items that a condition left empty. */
function present(items) {
  return items.flat(Infinity).filter(Boolean);
}

/** Returns the text with each invisible character as its JSON escape. */
function exact(text) {
  const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replace(INVISIBLE, (character) => character.split("").map(escape).join(""));
}

/** Returns the text with escapes for those invisible characters that are no part of an emoji or a word. */
function visible(text) {
  if (text.search(INVISIBLE) < 0) return text;
  return text.replace(PLACED_OR_INVISIBLE, (match, placed) => placed ?? exact(match));
}

/** Returns `visible(text)`, but exact in a word that the text also has without its joiners, as when one was lost. */
function contrasted(text) {
  const words = new Set(text.match(FOREIGN_WORD));
  const hasTwin = (word) => words.has(word.replace(INVISIBLE, ""));
  return visible(text.replace(FOREIGN_WORD, (word) => (hasTwin(word) ? exact(word) : word)));
}

/** Returns one of our own sentences as nodes, with what stands in backticks as code. */
function withCode(sentence) {
  return sentence.split("`").map((part, at) => (at % 2 ? element("code", null, part) : part));
}

/** Returns a name as nodes that can break after its separators. */
function breakable(name) {
  return visible(name)
    .split(/(?<=[/:_@])/)
    .map((part) => [part, element("wbr")]);
}

/** Returns a count with its noun, as in "2 cases". */
function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** Returns the sign that goes with a level's colour. */
function sign(level) {
  return element(`span.sign.${level}`, { "aria-hidden": true }, SIGNS[level]);
}

/** Returns a target's name with its server's version, and with its family if it is a stand-in. */
function labelOf(column) {
  return visible(column.details ? `${column.name} (${column.details})` : column.name);
}

/** Returns a fold whose content is drawn when it is first opened. */
function lazyFold(title, draw) {
  const node = element("details.others", null, element("summary", null, title));
  node.addEventListener("toggle", () => node.append(...present([draw()])), { once: true });
  return node;
}

/** Returns the gateway that a target is a route of, if it is one. */
function gatewayOf(column) {
  return matrix.gateways.find((gateway) => gateway.routes.includes(column.index));
}

/** Appends the first items to `parent`, then a button for the rest, since long lists would make the page slow. */
function appendInBatches(parent, items, draw, size, wrapButton = (button) => button) {
  parent.append(...items.slice(0, size).map(draw));
  const rest = items.slice(size);
  if (!rest.length) return parent;
  function click() {
    const last = more.previousElementSibling;
    more.remove();
    appendInBatches(parent, rest, draw, size, wrapButton);
    last.nextElementSibling.querySelector("a, button, summary")?.focus();
  }
  const more = wrapButton(element("button.plain.more", { type: "button", click }, `Show more (${rest.length} left)`));
  parent.append(more);
  return parent;
}
