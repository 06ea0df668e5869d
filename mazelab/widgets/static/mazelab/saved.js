// Plays what export.py's `saved` wrote. A plain object stands in for the widget's model.

import { render } from "./player.js";

const FORMATS = [1, 2]; // 2 added the code's own grid, floors, trees, and the list of searches

// Returns a function that ends the player.
export async function renderSaved({ format, data, step, by }, host) {
  if (!FORMATS.includes(format)) throw new Error(`This player was saved by a newer mazelab, in format ${format}`);
  const zipped = Uint8Array.from(atob(data.zipped), (letter) => letter.charCodeAt(0));
  const state = { _data: { ...data, zipped }, step, by };
  const model = { get: (name) => state[name], set: (name, value) => (state[name] = value), on() {}, save_changes() {} };
  return render({ model, el: host });
}
