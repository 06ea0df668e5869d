// The source with its running line lit. Below it: the variables, and what the code has printed.

import { el, setText } from "./dom.js";

export class CodeView {
  // A line is its number, and then [text, kind] for each token.
  constructor(code, { variables, printed }) {
    this.lines = code.map(([number, ...tokens]) => {
      const source = el("span", {}, ...tokens.map(([text, kind]) => (kind ? el("span", { class: `ml-${kind}` }, text) : text)));
      // A long line wraps under its own beginning.
      const indent = source.textContent.length - source.textContent.trimStart().length + 2;
      Object.assign(source.style, { paddingLeft: `${indent}ch`, textIndent: `-${indent}ch` });
      return el("div", { class: "ml-line" }, el("span", { class: "ml-line-number" }, number || ""), source);
    });
    this.listing = el("div", { class: "ml-listing", tabindex: 0, role: "group", "aria-label": "Source code" }, ...this.lines);
    this.values = variables.map(() => el("b"));
    const pairs = variables.map(({ name }, n) => el("span", { class: "ml-variable" }, `${name}=`, this.values[n]));
    this.printed = el("div", { class: "ml-printed", tabindex: 0, role: "group", "aria-label": "Printed so far" });
    this.node = el("div", { class: "ml-code" }, this.listing, el("div", { class: "ml-variables" }, ...pairs));
    if (printed.texts.length) this.node.append(el("div", { class: "ml-heading" }, "Printed so far"), this.printed);
  }

  draw({ line, variables, printed }) {
    variables.forEach(([, value], n) => setText(this.values[n], value));
    if (printed !== this.text) {
      this.printed.textContent = this.text = printed;
      this.printed.scrollTop = this.printed.scrollHeight;
    }
    this.lit?.removeAttribute("aria-current");
    this.lit = this.lines[line];
    if (!this.lit) return;
    this.lit.setAttribute("aria-current", "step");
    const [top, { scrollTop, clientHeight }] = [this.lit.offsetTop, this.listing];
    if (top < scrollTop || top + this.lit.offsetHeight > scrollTop + clientHeight) this.listing.scrollTop = top - clientHeight / 2;
  }
}
