// One of the code's lists, as boxes with their indices. What the last line changed is marked.

import { el } from "./dom.js";

export function listView({ name, table: { kind, rows }, before }) {
  const row = (items, y) => {
    const box = (text, x) => {
      const old = before?.rows[y] ?? [];
      const isNew = kind === "set" ? !old.includes(text) : old[x] !== text;
      const index = kind !== "set" && y === 0 && text !== "…" ? [el("small", {}, x)] : [];
      return el("span", { class: "ml-item" }, ...index, el("span", { class: isNew ? "ml-box ml-new" : "ml-box" }, text));
    };
    const boxes = items.length ? items.map(box) : [el("small", {}, "empty")];
    return el("div", { class: "ml-row" }, ...(kind === "grid" ? [el("small", { class: "ml-row-number" }, y)] : []), ...boxes);
  };
  const node = el("div", { class: "ml-list" }, el("b", {}, name), ...rows.map(row));
  node.style.setProperty("--ml-box", `${Math.max(1, ...rows.flat().map((text) => text.length))}ch`);
  return node;
}
