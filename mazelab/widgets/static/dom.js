// Small helpers for building the page. Text always goes in as text, never as HTML.

function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else node.setAttribute(name, value);
  }
  node.append(...children);
  // JupyterLab swallows keys unless the focused element itself says not to.
  if (node.tabIndex >= 0) node.dataset.lmSuppressShortcuts = "true";
  return node;
}

function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

const cellText = ([y, x]) => `(${y}, ${x})`;
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

// How much larger or smaller than planned a view can be drawn. Calls `draw` whenever that may have changed.
function watchZoom(root, plannedWidth, draw) {
  const observer = new ResizeObserver(() => {
    if (root.clientWidth) requestAnimationFrame(draw);
  });
  observer.observe(root);
  const zoom = () => clamp(Math.min((root.clientWidth || plannedWidth) / plannedWidth, Math.max(1, innerHeight / 720)), 0.6, 1.4);
  return [zoom, () => observer.disconnect()];
}
