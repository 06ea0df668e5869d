// Starts the player in a saved page, where a plain object stands in for the notebook's model.

const saved = JSON.parse(document.getElementById("data").textContent);
for (const column of saved.columns) {
  const text = atob(column.data);
  column.data = new Uint8Array(text.length).map((_, n) => text.charCodeAt(n));
}
const state = { _data: saved, step: 0, by: "neighbour" };
const model = { get: (name) => state[name], set: (name, value) => (state[name] = value), on() {}, save_changes() {} };
render({ model, el: document.querySelector("main") });
document.querySelector(".ml").focus();
