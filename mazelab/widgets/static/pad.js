// Draws whatever view a Pad sends, and sends each input back. See pad.py.

const ARROWS = { ArrowRight: [0, 1], ArrowLeft: [0, -1], ArrowDown: [1, 0], ArrowUp: [-1, 0] };

class Pad {
  constructor(model) {
    this.model = model;
    this.cursor = [0, 0];
    this.stage = new Stage(model.get("_style"), (view) => this.listen(view));
    this.sentence = el("div", { class: "ml-sentence" });
    this.notes = el("div", { class: "ml-notes" });
    this.spoken = el("div", { class: "ml-spoken", role: "status" });
    const { name, controls, grids } = model.get("_view");
    this.inputs = controls.map((_, n) => this.input(n));
    if (grids.length) this.takeKeys(this.stage.grids);
    const labelled = (input, n) => (input.tagName === "BUTTON" ? input : el("label", {}, controls[n].label, input));
    this.root = el(
      "div",
      { class: "ml ml-pad", role: "group", "aria-label": name },
      el("div", { role: "status" }, this.sentence, this.notes),
      ...[this.stage.grids, this.stage.strips, this.spoken],
      el("div", { class: "ml-controls" }, ...this.inputs.map(labelled)),
    );
    [this.zoom, this.unwatch] = watchZoom(this.root, model.get("_style").width, () => this.draw());
    this.draw();
  }

  send(action, value) {
    this.model.send({ action, value });
  }

  input(n) {
    const control = () => this.model.get("_view").controls[n];
    const { kind, action, label, options } = control();
    const number = ({ target }) => {
      this.send(action, target.value === "" ? null : Math.round(target.value));
      if (control().value === null) target.value = "";
    };
    // A setting is sent as it changes; an answer only on Enter.
    const onkeydown = (event) => {
      if (event.key === "Enter") number(event);
    };
    return {
      button: () => el("button", { type: "button", onclick: () => this.send(action, control().value) }, label),
      number: () => el("input", { type: "number", ...(control().value === null ? { onkeydown } : { onchange: number }) }),
      checkbox: () => el("input", { type: "checkbox", onchange: ({ target }) => this.send(action, target.checked) }),
      select: () => el("select", { onchange: ({ target }) => this.send(action, target.value) }, ...options.map((text) => el("option", {}, text))),
      text: () => el("textarea", { readonly: "", rows: 2, wrap: "off", onfocus: ({ target }) => target.select() }),
    }[kind]();
  }

  listen(view) {
    const move = (action, event) => {
      const cell = view.cellAt(event);
      if (!cell || (action === "drag" && String(cell) === String(this.cursor))) return;
      this.cursor = cell;
      this.send(action, cell);
    };
    view.canvas.onpointerdown = (event) => {
      if (event.button !== 0 || !view.cellAt(event)) return;
      view.canvas.setPointerCapture(event.pointerId);
      this.stage.point(null);
      move("press", event);
    };
    view.canvas.onpointermove = (event) => view.canvas.hasPointerCapture(event.pointerId) && move("drag", event);
  }

  takeKeys(node) {
    node.tabIndex = 0;
    node.dataset.lmSuppressShortcuts = "true";
    node.setAttribute("role", "application");
    node.setAttribute("aria-label", "Maze. Arrow keys move, and Space or Enter chooses the cell");
    node.onblur = () => this.stage.point(null);
    node.onkeydown = (event) => {
      const { controls, grids } = this.model.get("_view");
      const [move, button] = [ARROWS[event.key], controls.findIndex((control) => control.key === event.key.toLowerCase())];
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      this.cursor = this.cursor.map((at, axis) => clamp(at + (move?.[axis] ?? 0), 0, grids[0].shape[axis] - 1));
      if (move && event.shiftKey) this.send("drag", this.cursor);
      else if (event.key === " " || event.key === "Enter") this.send("press", this.cursor);
      else if (button >= 0) this.inputs[button].click();
      else if (!move) return;
      event.preventDefault();
      event.stopPropagation();
      this.stage.point(this.cursor);
      setText(this.spoken, cellText(this.cursor));
    };
  }

  draw() {
    const view = this.model.get("_view");
    const grids = view.grids.map((grid) => ({ ...grid, fill: (n) => grid.fills[n], text: (n) => grid.texts[n] }));
    setText(this.sentence, view.sentence);
    this.notes.replaceChildren(...view.notes.map((note, n) => el("div", { class: n ? "" : `ml-${view.mood}` }, note)));
    this.stage.draw({ grids, strips: view.strips }, view.layout, Math.min(1.2, this.zoom()), this.root.clientWidth);
    const focused = document.activeElement;
    view.controls.forEach(({ kind, value, enabled, focus }, n) => {
      const input = this.inputs[n];
      if (!enabled && input === focused) this.stage.grids.focus({ preventScroll: true });
      input.disabled = !enabled;
      if (kind === "checkbox") input.checked = value;
      else if (kind !== "button" && value !== null) input.value = value;
      if (focus && this.root.contains(focused)) input.focus({ preventScroll: true });
    });
  }
}

function render({ model, el: host }) {
  const pad = new Pad(model);
  host.append(pad.root);
  model.on("change:_view", () => pad.draw());
  return pad.unwatch;
}

export default { render };
