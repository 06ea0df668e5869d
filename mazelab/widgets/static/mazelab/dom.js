// Small helpers for building the page. Text always goes in as text, never as HTML.

export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

// A sentence, with what stands between backticks set as code.
export function setSentence(node, text) {
  if (node.textContent === text) return;
  const tick = () => el("span", { hidden: "" }, "`");
  const parts = text.split(/`([^`]+)`/);
  node.replaceChildren(...parts.map((part, n) => (n % 2 ? el("code", {}, tick(), part, tick()) : part)));
}

// A saved notebook may come from anyone, so a colour goes where nothing but a colour is accepted.
export function painted(node, colour) {
  node.style.backgroundColor = colour;
  return node;
}

export const cellText = (cell) => `(${cell.join(", ")})`;
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

// The widest of layout.py's plans that `root` has room for, and how much larger it can be drawn.
export function choosePlan(root, plans, mostZoom) {
  const width = root.clientWidth || plans[0].room;
  const plan = plans.find(({ room }) => room <= width) ?? plans.at(-1);
  root.classList.toggle("ml-stacked", plan.is_stacked);
  root.classList.toggle("ml-narrow", width < 700);
  return { ...plan, width, zoom: Math.min(width / plan.room, clamp(innerHeight / 720, 1, mostZoom)) };
}

// Calls `draw` whenever the width of `root` has changed. Returns a function that ends this.
export function watchWidth(root, draw) {
  let known = 0;
  const observer = new ResizeObserver(() => {
    if (root.clientWidth && root.clientWidth !== known) requestAnimationFrame(draw);
    known = root.clientWidth;
  });
  observer.observe(root);
  return () => observer.disconnect();
}
