// The source with its running line lit, and the variables below it.

class CodeView {
  constructor({ code, variables }) {
    this.lines = code.map(([number, text]) => {
      const indent = text.length - text.trimStart().length;
      // A long line wraps under its own beginning.
      const source = el("span", { style: `padding-left: ${indent + 2}ch; text-indent: -${indent + 2}ch` }, text);
      return el("div", { class: "ml-line" }, el("span", { class: "ml-number" }, number || ""), source);
    });
    this.listing = el("div", { class: "ml-listing", tabindex: 0, role: "group", "aria-label": "Source code" }, ...this.lines);
    this.values = variables.map(() => el("b"));
    const pairs = variables.map(({ name }, n) => el("span", { class: "ml-variable" }, `${name}=`, this.values[n]));
    this.node = el("div", { class: "ml-code" }, this.listing, el("div", { class: "ml-variables" }, ...pairs));
  }

  draw({ line, variables }) {
    variables.forEach(([, value], n) => setText(this.values[n], value));
    this.lit?.removeAttribute("aria-current");
    this.lit = this.lines[line];
    if (!this.lit) return;
    this.lit.setAttribute("aria-current", "step");
    const [top, { scrollTop, clientHeight }] = [this.lit.offsetTop, this.listing];
    if (top < scrollTop || top + this.lit.offsetHeight > scrollTop + clientHeight) this.listing.scrollTop = top - clientHeight / 2;
  }
}
