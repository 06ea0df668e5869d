// A widget takes only its own keys. All others, such as Ctrl+S and Shift+Enter, go on to the notebook.

// Such as "n", "ArrowLeft" or "Ctrl+Shift+z". Cmd counts as Ctrl.
function keyName({ key, code, ctrlKey, metaKey, altKey, shiftKey }) {
  const modifiers = [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shiftKey && "Shift"].filter(Boolean);
  const isLatin = /^[ -~]$/.test(key); // with a Korean layout, say, go by the place of the key
  const name = !isLatin && /^Key.$/.test(code) ? code.at(-1) : key;
  return [...modifiers, name.length === 1 ? name.toLowerCase() : name].join("+");
}

// Does this control itself answer to the key?
function isBuiltIn(control, key) {
  if (control.matches("select, textarea, [type=number]")) return /^((Shift\+)?(.|Arrow.*)|Enter|Home|End|Ctrl\+(Shift\+)?[aczy])$/.test(key);
  return control.matches("button, [type=checkbox]") && (key === " " || key === "Enter");
}

// `actionFor(key, event)` gives the function to call for a key of the widget's own, or nothing.
export function takeKeys(root, actionFor) {
  let tookSpace = false;
  root.addEventListener("keydown", (event) => {
    const key = keyName(event);
    const action = actionFor(key, event);
    tookSpace = Boolean(action) && key === " ";
    if (action || isBuiltIn(event.target, key)) event.stopPropagation();
    if (!action) return;
    event.preventDefault();
    action();
  });
  // Firefox presses the focused button when Space comes up.
  root.addEventListener("keyup", (event) => {
    if (tookSpace && event.key === " ") event.preventDefault();
  });
}
