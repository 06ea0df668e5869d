// Draws one grid on a canvas. `grid.fill(n)` and `grid.text(n)` describe cell n, counted row by row.

import { clamp, el, setText } from "./dom.js";

const [MOST_DRAWN, SAMPLES] = [340, 160]; // a longer side is sampled, so a frame costs the same for any maze
const GAP = 2; // columns between two floors
const AXIS = "#79818f"; // reads on light and on dark

export class GridView {
  constructor(style) {
    this.style = style;
    this.canvas = el("canvas", { role: "img" });
    this.title = el("div", { class: "ml-title" });
    this.node = el("div", { class: "ml-grid" }, this.title, this.canvas);
    this.sampled = document.createElement("canvas");
    const bytes = style.fills.flatMap((hex) => [1, 3, 5].map((i) => parseInt(hex.slice(i, i + 2), 16)).concat(255));
    this.pixels = new Uint32Array(new Uint8Array(bytes).buffer);
    if (style.VOID) this.pixels[style.VOID] = 0;
  }

  // The cell under a pointer, or null.
  cellAt(event) {
    const box = this.canvas.getBoundingClientRect();
    const cell = [event.clientY - box.top, event.clientX - box.left].map((at) => Math.floor((at - this.margin) / this.size));
    return this.inside(cell) ? cell : null;
  }

  inside([y, x]) {
    return y >= 0 && x >= 0 && y < this.shape[0] && x < this.shape[1];
  }

  centre([y, x]) {
    return [(x + 0.5) * this.size, (y + 0.5) * this.size];
  }

  draw(grid, frame, zoom, pointed) {
    this.shape = grid.shape;
    this.size = frame.size >= 8 ? Math.floor(frame.size * zoom) : frame.size * zoom;
    this.margin = Math.round(frame.margin * zoom);
    this.place(frame, zoom);
    setText(this.title, grid.title);
    this.canvas.setAttribute("aria-label", `${grid.title || "maze"}, ${grid.shape.join(" by ")}`);
    this.cells(grid);
    if (frame.every) this.axes(frame.every, grid.pitch);
    if (grid.route.length > 1) this.stroke(grid.route.map((cell) => this.centre(cell)), this.style.route, Math.max(2, this.size / 9));
    this.outline(grid.current, this.style.ink);
    this.copies = [];
    if (this.size >= 12) this.contents(grid);
    for (const cell of [grid.pointed, pointed]) this.outline(cell, this.style.other_route, [5, 2]);
    this.labels(grid);
    if (grid.arrow && this.inside(grid.arrow.source)) this.arrow(grid.arrow);
    for (const [text, x, y] of this.copies) this.badge(text, x, y); // last, so that nothing covers them
  }

  place(frame, zoom) {
    const [height, width] = this.shape.map((side) => Math.ceil(side * this.size + 2 * this.margin));
    const [across, down] = [width, height].map((side) => Math.round(side * devicePixelRatio));
    if (this.canvas.width !== across || this.canvas.height !== down) Object.assign(this.canvas, { width: across, height: down });
    Object.assign(this.canvas.style, { width: `${width}px`, height: `${height}px` });
    Object.assign(this.node.style, { left: `${Math.round(frame.x * zoom)}px`, top: `${Math.round(frame.y * zoom)}px` });
    this.title.style.paddingLeft = `${this.margin}px`;
    this.pen = this.canvas.getContext("2d");
    this.pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    this.pen.clearRect(0, 0, width, height);
    this.pen.translate(this.margin, this.margin);
  }

  cells(grid) {
    const { pen, size } = this;
    const [rows, cols] = this.shape;
    const [height, width] = this.shape.map((side) => (side > MOST_DRAWN ? SAMPLES : side));
    if (this.image?.width !== width || this.image?.height !== height) {
      this.image = new ImageData(width, height);
      Object.assign(this.sampled, { width, height });
    }
    const pixels = new Uint32Array(this.image.data.buffer);
    for (let y = 0, pixel = 0; y < height; y++) {
      const first = Math.floor((y * rows) / height) * cols;
      for (let x = 0; x < width; x++) pixels[pixel++] = this.pixels[grid.fill(first + Math.floor((x * cols) / width))];
    }
    this.sampled.getContext("2d").putImageData(this.image, 0, 0);
    pen.imageSmoothingEnabled = size < 1;
    pen.drawImage(this.sampled, 0, 0, Math.max(1, cols * size), Math.max(1, rows * size));
    pen.fillStyle = this.style.line;
    if (grid.hasGaps && size >= 8) return this.boxes(grid);
    for (let y = 0; y <= rows; y += size >= 8 ? 1 : rows) pen.fillRect(0, y * size, cols * size + 1, 1);
    for (let x = 0; x <= cols; x += size >= 8 ? 1 : cols) pen.fillRect(x * size, 0, 1, rows * size + 1);
  }

  // A line round each cell that is there.
  boxes(grid) {
    const { pen, size, style } = this;
    const [rows, cols] = this.shape;
    Object.assign(pen, { strokeStyle: style.line, lineWidth: 1 });
    for (let n = 0; n < rows * cols; n++) {
      if (grid.fill(n) !== style.VOID) pen.strokeRect((n % cols) * size + 0.5, Math.floor(n / cols) * size + 0.5, size, size);
    }
  }

  axes(every, pitch) {
    const [[rows, cols], { size }] = [this.shape, this];
    for (let y = 0; y < rows; y += every) this.write(y, -4, (y + 0.5) * size, rows < 100 ? 11 : 10, AXIS, "", "right");
    for (let first = 0; first < cols; first += pitch || cols) {
      for (let x = 0; x < (pitch ? pitch - GAP : cols); x += every) this.write(x, (first + x + 0.5) * size, -8, 11, AXIS);
      if (pitch * size >= 45) this.write(`floor ${first / pitch}`, first * size, rows * size + 11, 11, AXIS, "", "left");
    }
  }

  contents(grid) {
    const { pen, size, style } = this;
    const [rows, cols] = this.shape;
    const route = new Set(grid.route.map(([y, x]) => y * cols + x));
    for (let n = 0; n < rows * cols; n++) {
      const [x, y] = this.centre([Math.floor(n / cols), n % cols]);
      const [fill, [text, copies]] = [grid.fill(n), grid.text(n).split("\n")];
      if (grid.isBroken?.(n)) {
        Object.assign(pen, { strokeStyle: style.fills[style.WALL], lineWidth: size * 0.16 });
        pen.strokeRect(x - size * 0.42, y - size * 0.42, size * 0.84, size * 0.84);
      }
      if (fill === style.WAITING) {
        Object.assign(pen, { strokeStyle: AXIS, lineWidth: 1 });
        pen.strokeRect(x - size * 0.4 + 0.5, y - size * 0.4 + 0.5, size * 0.8, size * 0.8);
      }
      if (text && route.has(n)) {
        pen.fillStyle = style.fills[fill];
        pen.fillRect(x - size * 0.28, y - size * 0.22, size * 0.56, size * 0.44);
      }
      const points = Math.min(Math.max(size * 0.52, style.SMALLEST_TEXT), 16, (size - 1) / 0.64 / text.length);
      if (text && points >= style.SMALLEST_TEXT) this.write(text, x + 0.5, y + (copies ? -size * 0.17 : 1), points, style.inks[fill]);
      const corner = size >= style.ROOM_FOR_TWO && grid.corner?.(n);
      if (corner) this.write(corner, x + size / 2 - 2, y - size / 2 + 8, style.SMALLEST_TEXT, style.other_route, "bold", "right");
      if (copies) this.copies.push([copies, x + 0.5, y + size / 2 - 7]);
    }
  }

  // Where a cell has no room for its label, such as S or G, the label stands on a badge.
  labels(grid) {
    const { size, style } = this;
    const isFew = grid.labels.length <= style.MOST_BADGES;
    for (const [cell, label] of isFew || size >= 12 ? grid.labels : []) {
      const [[x, y], n] = [this.centre(cell), cell[0] * this.shape[1] + cell[1]];
      const ink = grid.fill(n) === style.FLOOR ? style.ink : style.inks[grid.fill(n)];
      if (size >= 12 && !grid.text(n)) this.write(label, x, y + 1, clamp(size * 0.55, style.SMALLEST_TEXT, 17), ink, "bold");
      else if (size >= 24) this.write(label, x - size * 0.28, y - size * 0.26, style.SMALLEST_TEXT, ink, "bold");
      else if (isFew) this.badge(label, x + 0.5, y + 0.5);
    }
  }

  badge(text, x, y) {
    const { pen, style } = this;
    const width = 7.5 * text.length + 5;
    Object.assign(pen, { fillStyle: style.ink, strokeStyle: "white", lineWidth: 1 });
    pen.fillRect(x - width / 2, y - 6.5, width, 13);
    pen.strokeRect(x - width / 2, y - 6.5, width, 13);
    this.write(text, x, y + 0.5, style.SMALLEST_TEXT, "white", "bold");
  }

  write(text, x, y, points, colour, weight = "", textAlign = "center") {
    const font = `${weight} ${Math.round(points)}px system-ui, sans-serif`;
    Object.assign(this.pen, { font, fillStyle: colour, textAlign, textBaseline: "middle" });
    this.pen.fillText(text, x, y);
  }

  stroke(points, strokeStyle, lineWidth) {
    Object.assign(this.pen, { strokeStyle, lineWidth, lineJoin: "round" });
    this.pen.beginPath();
    for (const [x, y] of points) this.pen.lineTo(x, y);
    this.pen.stroke();
  }

  outline(cell, strokeStyle, dashes = []) {
    if (!cell || !this.inside(cell)) return;
    const [[x, y], side] = [this.centre(cell), Math.max(this.size - 1, 5)];
    const box = [x - side / 2 + 0.5, y - side / 2 + 0.5, side, side];
    if (dashes.length) Object.assign(this.pen, { strokeStyle: "white", lineWidth: 3 }).strokeRect(...box);
    this.pen.setLineDash(dashes);
    Object.assign(this.pen, { strokeStyle, lineWidth: dashes.length ? 3 : 2 }).strokeRect(...box);
    this.pen.setLineDash([]);
  }

  // A neighbour that joins gets an arrowhead; one that does not gets a bar.
  arrow({ source, target, joins }) {
    const { pen, size } = this;
    const [[x0, y0], [x1, y1]] = [this.centre(source), this.centre(target)];
    const [tip, head] = [Math.hypot(x1 - x0, y1 - y0) - size * 0.28, Math.max(size / 5, 3)];
    const end = joins ? [[tip - head, -head * 0.8], [tip, 0], [tip - head, head * 0.8]] : [[tip, -head], [tip, head]];
    pen.save();
    pen.translate(x0, y0);
    pen.rotate(Math.atan2(y1 - y0, x1 - x0));
    for (const [colour, extra] of [["white", 2.5], [joins ? this.style.accepted : this.style.refused, 0]]) {
      for (const points of [[[size * 0.28, 0], [tip, 0]], end]) this.stroke(points, colour, Math.max(size / 13, 1.5) + extra);
    }
    pen.restore();
  }
}
