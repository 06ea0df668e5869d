// The source with its running line lit. Below it: the variables, and what the code has printed.

import { el, setText } from "./dom.js";

// The part of a line between two columns, with each token in its colour.
function coloured(tokens, start = 0, end = Infinity) {
  let column = 0;
  return tokens.flatMap(([whole, kind]) => {
    const letters = [...whole];
    const text = letters.slice(Math.max(0, start - column), Math.max(0, end - column)).join("");
    column += letters.length;
    return text ? [kind ? el("span", { class: `ml-${kind}` }, text) : text] : [];
  });
}

export class CodeView {
  // A line is its number, and then [text, kind] for each token.
  constructor(code, { variables, printed }) {
    this.code = code;
    this.lines = code.map(([number, ...tokens]) => {
      const source = el("span", {}, ...coloured(tokens));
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

  // Frame the test that the sentence speaks of.
  markTest(mark) {
    const redraw = (line, parts) => this.lines[line].lastChild.replaceChildren(...parts(this.code[line].slice(1)));
    if (this.mark) redraw(this.mark[0], coloured);
    this.mark = mark;
    if (!mark) return;
    const [line, start, end] = mark;
    redraw(line, (tokens) => [...coloured(tokens, 0, start), el("mark", {}, ...coloured(tokens, start, end)), ...coloured(tokens, end)]);
  }

  draw({ line, mark, variables, printed }) {
    variables.forEach(({ text, isLeftOver }, n) => {
      setText(this.values[n], text);
      this.values[n].parentNode.classList.toggle("ml-left-over", isLeftOver);
    });
    this.markTest(mark);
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
