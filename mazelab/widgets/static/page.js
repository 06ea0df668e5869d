// Starts the player in a saved page, where a plain object stands in for the notebook's model.

const saved = JSON.parse(document.getElementById("data").textContent);
saved.zipped = Uint8Array.from(atob(saved.zipped), (letter) => letter.charCodeAt(0));
const state = { _data: saved, step: 0, by: "neighbour" };
const model = { get: (name) => state[name], set: (name, value) => (state[name] = value), on() {}, save_changes() {} };
await render({ model, el: document.querySelector("main") });
document.querySelector(".ml").focus();
