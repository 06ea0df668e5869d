// Looks up the scene at any moment of a Trace. See inference/trace.py for its tables, and scene.py for a scene.

import { cellText, clamp } from "./dom.js";
import { STRIP } from "./look.js";
import { wavesAt, wavesBySearch } from "./tree.js";

const BLANK = ~0;

const shortened = (name) => (name.length > 2 * STRIP.end + 1 ? `${name.slice(0, STRIP.end)}…${name.slice(-STRIP.end)}` : name);

// Put the typed arrays back where pack.py left {column: n}.
export async function unpack({ traces, columns, zipped }) {
  // A Blob takes a DataView or an ArrayBuffer, whichever the notebook gives us.
  const buffer = await new Response(new Blob([zipped]).stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
  let offset = 0;
  const arrays = columns.map(({ bits, length, bytes }) => {
    const values = new { 8: Int8Array, 16: Int16Array, 32: Int32Array }[bits](buffer, offset, length);
    for (let n = 1; n < length; n++) values[n] += values[n - 1];
    offset += bytes;
    return values;
  });
  const restore = (value) => {
    if (Array.isArray(value)) return value.map(restore);
    if (value === null || typeof value !== "object") return value;
    if ("column" in value) return arrays[value.column];
    return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, restore(part)]));
  };
  return restore(traces);
}

// How many of these rising numbers are `limit` or less.
export function countUpTo(numbers, limit) {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (numbers[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

// Chains the rows of a table by slot, newest first: last[slot], then before[row], until -1.
function chains(slots, rows, slotOf) {
  const [last, before] = [new Int32Array(slots).fill(-1), new Int32Array(rows)];
  for (let row = 0; row < rows; row++) {
    const slot = slotOf(row);
    if (slot < 0) continue;
    before[row] = last[slot];
    last[slot] = row;
  }
  return { last, before };
}

// What one slot of an array holds at a tick.
function held({ first, tick, value }, { last, before }, slot, now) {
  let row = last[slot];
  while (row >= 0 && tick[row] > now) row = before[row];
  return row >= 0 ? value[row] : first.length ? first[slot] : 0;
}

export class Replay {
  constructor(trace, { style, code }) {
    Object.assign(this, { searches: [], rounds: [] }, trace, { style, code, length: trace.steps.phrase.length });
    const { entries } = this;
    for (const [name, fallback] of [["left", "taken"], ["note", "distance"]]) {
      if (!entries[name].length) entries[name] = entries[fallback];
    }
    const allLeftBy = entries.left.slice(); // the tick, for an entry and all those before it
    for (let e = 1; e < allLeftBy.length; e++) allLeftBy[e] = Math.max(allLeftBy[e], allLeftBy[e - 1]);
    this.allLeftBy = allLeftBy;
    if (this.tree) this.waves = wavesBySearch(entries);
    if (!this.board) return;
    const [rows, cols] = this.board.shape;
    this.byCell = chains(rows * cols, entries.y.length, (e) => this.slotOf(e));
    this.bySlot = this.arrays.map(({ layers, slot }) => chains(layers.length * rows * cols, slot.length, (row) => slot[row]));
    if (!this.ground) return;
    this.groundBySlot = chains(rows * cols, this.ground.slot.length, (row) => this.ground.slot[row]);
    this.tints = new Map(this.ground.tints);
  }

  // The number of an entry's cell, counted row by row; or -1 if it is outside.
  slotOf(entry) {
    const [y, x, { shape }] = [this.entries.y[entry], this.entries.x[entry], this.board];
    return y >= 0 && y < shape[0] && x >= 0 && x < shape[1] ? y * shape[1] + x : -1;
  }

  // What a place in the picture stands for: a cell, a cell on some floor, or a state.
  name([y, x]) {
    if (this.tree) return this.states[y];
    const { pitch } = this.board;
    const floor = Math.floor((x + 1) / pitch);
    return cellText(pitch ? [floor, y, x - floor * pitch] : [y, x]);
  }

  // What the code's own grid holds in cell n.
  symbol(n, tick) {
    return held(this.ground, this.groundBySlot, n, tick);
  }

  // The fill of cell n where no search has been.
  plain(n, tick) {
    return this.ground ? (this.tints.get(this.symbol(n, tick)) ?? this.style.SAND) : this.board.walls[n];
  }

  tick(step) {
    return this.steps.tick.length ? this.steps.tick[step] : step;
  }

  // The last step that has happened by this tick.
  stepAt(tick) {
    return clamp(this.steps.tick.length ? countUpTo(this.steps.tick, tick) - 1 : tick, 0, this.length - 1);
  }

  cell(entry) {
    return [this.entries.y[entry], this.entries.x[entry]];
  }

  text(value) {
    return value >= 0 ? String(value) : this.texts[~value];
  }

  table({ tick: ticks, value }, tick) {
    return this.tables[value[countUpTo(ticks, tick) - 1] ?? 0];
  }

  // The step at which a cell was first reached in the round of this tick, or null.
  reached([y, x], now) {
    const { last, before } = this.byCell;
    const round = countUpTo(this.rounds, now);
    let tick = Infinity;
    for (let e = last[y * this.board.shape[1] + x]; e >= 0; e = before[e]) {
      if (countUpTo(this.rounds, this.entries.joined[e]) === round) tick = Math.min(tick, this.entries.joined[e]);
    }
    return tick === Infinity ? null : this.stepAt(tick);
  }

  scene(step, tick) {
    const { steps } = this;
    const { event, text, mark } = this.phrases[steps.phrase[step]];
    const [entry, isExact] = [steps.entry[step], tick === this.tick(step)];
    const here = entry >= 0 ? this.cell(entry) : null;
    const there = here && isExact && (steps.dy[step] || steps.dx[step]) ? [here[0] + steps.dy[step], here[1] + steps.dx[step]] : null;
    const distance = here && this.text(this.entries.distance[event === "join" && steps.child.length ? steps.child[step] : entry]);
    const words = { here: here && this.name(here), there: here && this.name(there ?? here), distance, "{": "{", "}": "}" };
    const word = (name) => words[name] ?? this.text(this.words[steps.words[step] + Number(name)]);
    const scene = {
      sentence: here ? text.replace(/{{|}}|{(\w+)}/g, (brace, name) => word(name ?? brace[0])) : text,
      line: isExact && mark ? mark[0] : (this.lines[tick] ?? -1),
      mark: isExact && mark,
      variables: this.variables.map(({ tick: ticks, value, until }) => {
        const row = countUpTo(ticks, tick) - 1;
        return { text: this.text(value[row] ?? BLANK), isLeftOver: until[row] <= tick };
      }),
      lists: this.lists.map((list) => ({ name: list.name, table: this.table(list, tick), before: this.table(list, tick - 1) })).filter(({ table }) => table),
      printed: this.printed.texts.slice(0, countUpTo(this.printed.tick, tick)).join(""),
      strips: this.lanes.map((lane, number) => this.strip(lane, number, tick)),
      grids: [],
    };
    if (!isExact) scene.sentence = `Line ${this.code[scene.line][0]} has run`;
    if (this.tree) return { ...scene, waves: wavesAt(this, entry, tick) };
    if (!this.board) return scene;
    const searched = this.maze(entry, tick);
    const maze = {
      ...searched,
      arrow: searched.current && there && { source: here, target: there, joins: event === "join" },
      route: event === "end" ? [...Array.from(this.route, (e) => this.cell(e)), ...(this.arrival ? [this.arrival] : [])] : [],
    };
    const layers = this.arrays.flatMap((array, n) => array.layers.map((_, layer) => this.layer(n, layer, tick, step, there)));
    return { ...scene, grids: [maze, ...layers].map((grid) => ({ ...grid, pitch: this.board.pitch })) };
  }

  maze(current, tick) {
    const { WALL, WAITING, CURRENT, DONE, RAMP, VOID } = this.style;
    const { joined, taken, left, search, distance, refused } = this.entries;
    const [{ last, before }, { shape, walls, labels }] = [this.byCell, this.board];
    const since = this.rounds[countUpTo(this.rounds, tick) - 1] ?? -1;
    const isShown = (e) => joined[e] >= since && !(refused?.[e] && taken[e] <= tick);
    const fill = (n) => {
      const plain = this.plain(n, tick);
      let found = -1;
      for (let e = plain === VOID ? -1 : last[n]; e >= 0; e = before[e]) {
        if (e === current) return CURRENT;
        if (!isShown(e)) continue;
        if (joined[e] <= tick && tick < left[e]) found = WAITING;
        else if (found < 0 && taken[e] <= tick) found = search.length ? DONE + (search[e] % (RAMP - DONE)) : DONE;
      }
      return found < 0 ? plain : found;
    };
    const text = (n) => {
      let shown = -1;
      for (let e = last[n]; e >= 0; e = before[e]) {
        if (!isShown(e)) continue;
        const isLess = search[e] === search[shown] && distance[e] >= 0 && (distance[e] < distance[shown] || distance[shown] < 0);
        if (e === current || (joined[e] <= tick && (shown < 0 || (shown !== current && isLess)))) shown = e;
      }
      return shown < 0 ? "" : this.text(distance[shown]);
    };
    const copiesOf = (n) => {
      let copies = 0;
      for (let e = last[n]; e >= 0; e = before[e]) copies += isShown(e) && joined[e] <= tick && tick < left[e];
      return copies;
    };
    const isBroken = (n) => walls[n] === WALL && fill(n) !== WALL;
    const isThere = current >= 0 && this.slotOf(current) >= 0 && fill(this.slotOf(current)) === CURRENT;
    const grid = { title: "", shape, labels, fill, current: isThere ? this.cell(current) : null };
    if (!this.ground) return { ...grid, text, copiesOf, isBroken };
    const symbol = (n) => this.text(this.symbol(n, tick));
    const countIn = (n) => (this.ground.holds_counts || !symbol(n) ? "" : text(n));
    const { tick: named, value: titles } = this.ground.title;
    return { ...grid, title: this.text(titles[Math.max(0, countUpTo(named, tick) - 1)]), text: symbol, countIn };
  }

  layer(number, layer, now, step, there) {
    const { DONE, RAMP, SHADES, SAND, GREY, VOID } = this.style;
    const { layers, born, first, top, numbers } = this.arrays[number];
    const { shape, walls } = this.board;
    const offset = layer * walls.length;
    const markAt = (n) => (this.plain(n, now) === VOID ? BLANK : held(this.arrays[number], this.bySlot[number], offset + n, now));
    const unshaded = (plain) => (this.ground && plain < GREY ? SAND : plain);
    const fill = (n) => {
      const mark = markAt(n);
      if (mark === (first.length ? first[offset + n] : 0) || mark === BLANK) return unshaded(this.plain(n, now));
      return mark >= 0 && top > 1 ? RAMP + Math.floor((mark * (SHADES - 1)) / top) : DONE;
    };
    const grid = { title: layers[layer], shape, labels: [], route: [], fill, text: (n) => (now < born ? "" : this.text(markAt(n))) };
    const [entry, isIn] = [this.steps.entry[step], (own) => numbers[layer] < 0 || own === numbers[layer]];
    return { ...grid, current: entry >= 0 && isIn(this.entries.layer[entry]) && this.cell(entry), pointed: isIn(this.steps.layer[step]) && there };
  }

  strip({ name, ends }, number, tick) {
    const { joined, left, lane, rank, note } = this.entries;
    this.waiting ??= new Int32Array(joined.length);
    const all = this.waiting;
    const end = lane.length ? joined.length : countUpTo(joined, tick);
    let length = 0;
    for (let e = countUpTo(this.allLeftBy, tick); e < end; e++) {
      if (tick < left[e] && joined[e] <= tick && (!lane.length || lane[e] === number)) all[length++] = e;
    }
    const waiting = all.subarray(0, length);
    if (rank.length) waiting.sort((a, b) => rank[a] - rank[b]);
    const half = STRIP.most / 2;
    const shown = length <= STRIP.most ? [...waiting] : [...waiting.subarray(0, half), ...waiting.subarray(-half)];
    const chips = shown.map((e) => ({ text: shortened(this.name(this.cell(e))), note: this.text(note[e]), cell: this.cell(e) }));
    return { name, ends, chips, length };
  }
}
