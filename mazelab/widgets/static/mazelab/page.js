// Starts the player in a page of its own.

import { renderSaved } from "./saved.js";

await renderSaved(JSON.parse(document.getElementById("data").textContent), document.querySelector("main"));
document.querySelector(".ml").focus();
