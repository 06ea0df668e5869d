// Draws whatever view a Pad sends, and sends each input back. See pad.py.

import { cellText, choosePlan, clamp, el, setText, watchWidth } from "./dom.js";
import { takeKeys } from "./keys.js";
import { Stage } from "./stage.js";

const ARROWS = { ArrowRight: [0, 1], ArrowLeft: [0, -1], ArrowDown: [1, 0], ArrowUp: [-1, 0] };
const [PAUSE, PATIENCE] = [250, 1000]; // milliseconds
const UNANSWERED = "Waiting for Python. If no cell is running, run the cells down to this one.";

class Pad {
  constructor(model) {
    this.model = model;
    this.cursor = [0, 0];
    this.stage = new Stage(model.get("_style"), (view) => this.listen(view));
    this.sentence = el("div", { class: "ml-sentence" });
    this.notes = el("div", { class: "ml-notes" });
    this.spoken = el("div", { class: "ml-spoken", role: "status" });
    this.waiting = el("div", { class: "ml-note", role: "alert" });
    const { name, controls, grids } = this.view;
    this.inputs = controls.map((_, n) => this.input(n));
    if (grids.length) this.takeFocus(this.stage.grids);
    const labelled = (input, n) => (input.tagName === "BUTTON" ? input : el("label", {}, controls[n].label, input));
    this.root = el(
      "div",
      { class: "ml ml-pad", tabindex: -1, role: "group", "aria-label": name },
      el("div", { class: "ml-controls" }, ...this.inputs.map(labelled)),
      el("div", { role: "status" }, this.sentence, this.notes),
      ...[this.stage.strips, this.stage.grids, this.spoken, this.waiting],
    );
    takeKeys(this.root, (key, event) => this.buttonFor(key) ?? this.onMaze(key, event) ?? this.typed(key, event));
    this.unwatch = watchWidth(this.root, () => this.draw());
    this.draw();
  }

  get view() {
    return this.model.get("_view");
  }

  send(action, value) {
    this.model.send({ action, value });
    this.unanswered ??= setTimeout(() => setText(this.waiting, UNANSWERED), PATIENCE);
    clearTimeout(this.pause);
    if (this.view.has_strokes) this.pause = setTimeout(() => this.model.send({ action: "settle" }), PAUSE);
  }

  answered() {
    this.unanswered = clearTimeout(this.unanswered);
    setText(this.waiting, "");
    this.draw();
  }

  input(n) {
    const control = () => this.view.controls[n];
    const { kind, action, label, options } = control();
    const isAnswer = control().value === null; // a setting is sent as it changes too; an answer only on Enter
    const number = ({ target }) => {
      this.typingIn = null;
      this.send(action, target.value === "" ? null : Number(target.value));
      if (isAnswer) target.value = "";
    };
    const onkeydown = (event) => {
      if (event.key === "Enter" && !(event.shiftKey || event.ctrlKey || event.metaKey || event.altKey)) number(event);
    };
    const oninput = ({ target }) => (this.typingIn = target);
    return {
      button: () => el("button", { type: "button", onclick: () => this.send(action, control().value) }, label),
      number: () => el("input", { type: "number", step: "any", onkeydown, oninput, onchange: isAnswer ? null : number }),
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
      if (this.view.has_strokes) view.canvas.setPointerCapture(event.pointerId);
      this.stage.point(null);
      move("press", event);
    };
    view.canvas.onpointermove = (event) => view.canvas.hasPointerCapture(event.pointerId) && move("drag", event);
  }

  takeFocus(node) {
    node.tabIndex = 0;
    node.setAttribute("role", "application");
    node.setAttribute("aria-label", "Maze. Arrow keys move, and Space or Enter chooses the cell");
    node.onblur = () => this.stage.point(null);
    // While a number is asked for, the keyboard stays with it.
    node.onclick = () => this.inputs[this.view.controls.findIndex(({ focus }) => focus)]?.focus({ preventScroll: true });
  }

  // Each of the next three gives what a key does, or nothing if the key is not theirs.

  buttonFor(key) {
    const control = this.view.controls.find(({ keys }) => keys.includes(key));
    return control && (() => this.send(control.action, control.value));
  }

  onMaze(key, { target }) {
    const isStroke = this.view.has_strokes && key.startsWith("Shift+Arrow");
    const move = ARROWS[isStroke ? key.slice("Shift+".length) : key];
    if (target !== this.stage.grids || !(move || key === " " || key === "Enter")) return null;
    return () => {
      const { shape } = this.view.grids[0];
      const moved = (cell, by) => cell.map((at, axis) => clamp(at + by[axis], 0, shape[axis] - 1));
      const from = moved(this.cursor, [0, 0]);
      this.cursor = moved(from, move ?? [0, 0]);
      if (isStroke) this.send("extend", [from, this.cursor]);
      else if (!move) this.send("press", this.cursor);
      this.stage.point(this.cursor);
      setText(this.spoken, cellText(this.cursor));
    };
  }

  // A digit goes to the answer wherever the keyboard is, also if the click that asks for it is still on its way.
  typed(key, event) {
    const input = this.inputs[this.view.controls.findIndex(({ kind, value }) => kind === "number" && value === null)];
    if (!input || event.target === input || !/^(Shift\+)?\d$/.test(key)) return null;
    return () => {
      if (input.disabled && !this.unanswered) return;
      input.disabled = false;
      input.focus({ preventScroll: true });
      input.value += event.key;
    };
  }

  draw() {
    const { view } = this;
    const grids = view.grids.map((grid) => ({ ...grid, fill: (n) => grid.fills[n], text: (n) => grid.texts[n] }));
    const { layouts, zoom, width } = choosePlan(this.root, view.plans, 1.2);
    setText(this.sentence, view.sentence);
    this.notes.replaceChildren(...view.notes.map((note, n) => el("div", { class: n ? "" : `ml-${view.mood}` }, note)));
    this.stage.draw({ grids, strips: view.strips }, layouts[0], zoom, width);
    const focused = document.activeElement;
    view.controls.forEach(({ kind, value, enabled, focus }, n) => {
      const input = this.inputs[n];
      if (!enabled && input === focused) (grids.length ? this.stage.grids : this.root).focus({ preventScroll: true });
      input.disabled = !enabled;
      if (kind === "checkbox") input.checked = value;
      else if (!enabled && kind === "number") input.value = "";
      else if (kind !== "button" && value !== null && input !== this.typingIn) input.value = value;
      if (focus && this.root.contains(focused)) input.focus({ preventScroll: true });
    });
  }
}

function render({ model, el: host }) {
  const pad = new Pad(model);
  host.append(pad.root);
  model.on("change:_view", () => pad.answered());
  model.on("change:_still", () => pad.root.dispatchEvent(new CustomEvent("mazelab-still", { bubbles: true, detail: model.get("_still") })));
  return pad.unwatch;
}

export default { render };
