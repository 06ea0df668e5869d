// After Shift+Enter, JupyterLab keeps the next cell in view, which pushes a tall result off the top.
// So we scroll back to the verdict or the controls, unless the learner has done something since.

const RESULT = ".ml-report, .ml-output";
const [MARGIN, SETTLING] = [8, 2500]; // pixels; milliseconds for which a result may still grow
const INPUTS = ["keydown", "pointerdown", "wheel", "touchstart"];

export function revealResults(NotebookActions) {
  let wanted = null; // the cell that was last run by itself
  for (const name of INPUTS) window.addEventListener(name, () => (wanted = null), { capture: true, passive: true });
  let queued = 0; // cells that were told to run at the same moment
  NotebookActions.executionScheduled.connect((_, { cell }) => {
    wanted = queued++ ? null : cell;
    setTimeout(() => (queued = 0));
  });
  NotebookActions.executed.connect((_, { notebook, cell }) => {
    // JupyterLab scrolls as the cell grows, in that frame or the next, so we have the last word after both.
    const follow = (frames) => {
      if (cell !== wanted || cell.isDisposed) return;
      reveal(cell.node, notebook.outerNode);
      if (frames) requestAnimationFrame(() => follow(frames - 1));
    };
    const observer = new ResizeObserver(() => follow(3));
    observer.observe(cell.node);
    setTimeout(() => observer.disconnect(), SETTLING);
  });
}

// Show as much of the result as fits, and always its top.
function reveal(cell, scroller) {
  const result = cell.querySelector(RESULT);
  if (!result) return;
  const frame = scroller.getBoundingClientRect();
  const above = result.getBoundingClientRect().top - frame.top - MARGIN;
  const below = cell.getBoundingClientRect().bottom - frame.bottom;
  const distance = Math.min(above, Math.max(below, 0));
  if (Math.abs(distance) >= 1) scroller.scrollTop += distance;
}
