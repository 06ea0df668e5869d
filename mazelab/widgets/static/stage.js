// Draws a scene: its grids, and a strip for each frontier.

const CHIP = 58; // pixels, with the gap

class Stage {
  // `onGrid(view)` lets the owner listen to each grid.
  constructor(style, onGrid) {
    Object.assign(this, { style, onGrid, views: [], pointed: null });
    this.grids = el("div", { class: "ml-grids" });
    this.strips = el("div", { onpointerleave: () => this.point(null) });
  }

  // Frame one cell in every grid.
  point(cell) {
    if (String(cell) === String(this.pointed)) return;
    this.pointed = cell;
    this.drawGrids();
  }

  draw(scene, layout, zoom, width) {
    Object.assign(this, { scene, layout, zoom });
    Object.assign(this.grids.style, { width: `${layout.width * zoom}px`, height: `${layout.height * zoom}px` });
    while (this.views.length < scene.grids.length) {
      const view = new GridView(this.style);
      this.views.push(view);
      this.grids.append(view.node);
      this.onGrid(view);
    }
    this.drawGrids();
    this.strips.classList.toggle("ml-narrow", width < 500);
    const room = clamp(Math.floor((width - (width < 500 ? 105 : 200)) / CHIP), 3, 20);
    this.strips.replaceChildren(...scene.strips.map((strip) => this.strip(strip, room)));
  }

  drawGrids() {
    this.scene.grids.forEach((grid, n) => this.views[n].draw(grid, this.layout.grids[n], this.zoom, this.pointed));
  }

  strip({ name, ends, chips, length }, room) {
    const chip = ({ text, note, cell }) =>
      el(
        "li",
        { class: "ml-chip", style: `background: ${this.style.fills[this.style.WAITING]}`, onpointerenter: () => this.point(cell) },
        el("span", text.length > 8 ? { class: "ml-long" } : {}, text),
        ...(note ? [el("small", {}, note)] : []),
      );
    const [first, last] = [Math.floor(room / 2), Math.floor((room - 1) / 2)];
    const more = el("li", { class: "ml-more" }, `${(length - first - last).toLocaleString("en")} more`);
    const items = length <= room ? chips.map(chip) : [...chips.slice(0, first).map(chip), more, ...chips.slice(-last).map(chip)];
    return el(
      "div",
      { class: "ml-strip" },
      el("div", { class: "ml-name", title: name }, el("b", {}, name), el("small", {}, `holds ${length.toLocaleString("en")}`)),
      el("span", { class: "ml-end" }, ends[0]),
      el("ol", { "aria-label": name }, ...items),
      el("span", { class: "ml-end" }, ends[1]),
    );
  }
}
