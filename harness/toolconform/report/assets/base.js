"use strict";
// What the other scripts share: the data, the state in the address, and a way to build elements from text.

const matrix = JSON.parse(document.getElementById("matrix").textContent);
matrix.columns.forEach((column, index) => (column.index = index));

const SIGNS = { good: "✓", warn: "⚠\ufe0e", fair: "◕", poor: "◑", bad: "✕", none: "" };
const BAR_ORDER = ["pass", "dropped", "model", "both", "server", "undecided"];

// Children are nodes or strings, and a string is always text.
function h(tag, attributes, ...children) {
  const [name, ...classes] = tag.split(".");
  const node = document.createElement(name);
  if (classes.length) node.className = classes.join(" ");
  for (const [key, value] of Object.entries(attributes ?? {})) {
    if (typeof value === "function") node.addEventListener(key, value);
    else if (key === "style") node.style.cssText = value;
    else if (value !== false && value != null) node.setAttribute(key, value);
  }
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}

// Filters, order and the open cell all live in the address, so that any view can be linked to.
const state = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

function address(changes) {
  const entries = Object.entries({ ...state(), ...changes }).filter(([, value]) => value);
  return `#${new URLSearchParams(entries)}`;
}

function go(changes) {
  history.pushState(null, "", address(changes));
  render();
}

// A name as it comes back from the address, which cannot hold a lone surrogate.
const linked = (name) => new URLSearchParams({ name }).get("name");

const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

// Lets a long name break after its separators.
const breakable = (name) => name.split(/(?<=[/:_@])/).map((part, at) => [at > 0 && h("wbr"), part]);

const sign = (level) => h(`span.sign.${level}`, { "aria-hidden": true }, SIGNS[level]);

function bar(counts) {
  const parts = BAR_ORDER.filter((name) => counts[name]);
  return h("span.bar", { "aria-hidden": true }, parts.map((name) => h(`i.${name}`, { style: `flex:${counts[name]}` })));
}

const rateText = ([rate, low, high]) => `${rate}% (95% interval ${low}–${high}%)`;

// Draws the first items, and a button for the rest: long lists would make the page slow.
function inBatches(parent, items, draw, size, wrap = (button) => button) {
  for (const item of items.slice(0, size)) parent.append(draw(item));
  const rest = items.slice(size);
  if (!rest.length) return parent;
  const click = () => {
    const last = more.previousElementSibling;
    more.remove();
    inBatches(parent, rest, draw, Math.max(size, 200), wrap);
    last.nextElementSibling.querySelector("a, button, summary")?.focus();
  };
  const more = wrap(h("button.plain.more", { type: "button", click }, `Show more (${rest.length} left)`));
  parent.append(more);
  return parent;
}
