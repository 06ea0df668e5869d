// One widget in a notebook. While its kernel has it, ipywidgets shows it. After that we show what its
// output kept (see base.py): a player that plays by itself, or a picture and a way to bring the widget back.

import { el } from "./dom.js";
import { renderSaved } from "./saved.js";

const WIDGET = "application/vnd.jupyter.widget-view+json";
const POLL = 300; // milliseconds: JupyterLab has no signal for a widget that it has found again after a reload

// Also any widget that has only a picture to fall back on, as those saved by mazelab 0.1 have.
export function isOurs(bundle) {
  return Boolean(bundle[WIDGET]?.mazelab || (bundle[WIDGET] && bundle["image/png"] && !bundle["text/html"]));
}

export const outputClass = (Panel) =>
  class Output extends Panel {
    constructor(notebookPanel, runDownTo) {
      super();
      Object.assign(this, { notebookPanel, runDownTo });
      this.addClass("ml-output");
      this.timer = setInterval(() => this.model && this.refresh(), POLL);
      this.node.addEventListener("mazelab-still", ({ detail }) => this.keepPicture(detail));
    }

    renderModel(model) {
      this.model = model;
      return this.refresh();
    }

    async refresh() {
      const id = this.model.data[WIDGET].model_id;
      const kernel = this.notebookPanel.sessionContext.session?.kernel;
      const isLive = kernel?.connectionStatus === "connected" && kernel.hasComm(id);
      if (id === this.shown?.id && isLive === this.shown.isLive) return;
      this.shown = { id, isLive };
      this.clear();
      await (isLive ? this.showLive() : this.showKept(this.model.data[WIDGET].mazelab ?? {}));
    }

    showLive() {
      const view = this.notebookPanel.content.rendermime.createRenderer(WIDGET);
      this.addWidget(view);
      return view.renderModel(this.model);
    }

    async showKept({ player, has_menus }) {
      const holder = new Panel();
      this.addWidget(holder);
      const stop = player && (await renderSaved(player, holder.node).catch((error) => console.warn(error)));
      if (stop && holder.isDisposed) stop();
      else if (stop) holder.disposed.connect(stop);
      if (!stop) holder.node.replaceChildren(this.note("This needs Python, and has not been run since Python last started."), ...this.picture());
      else if (has_menus) holder.node.prepend(this.note("The player works as it is, but its menus need Python."));
    }

    note(text) {
      const button = el("button", { type: "button", onclick: () => this.runDownTo(this.node) }, "Run the cells down to here");
      return el("div", { class: "ml-note ml-asleep" }, text, button);
    }

    picture() {
      const { data, metadata } = this.model;
      if (!data["image/png"]) return [];
      const { width = "" } = metadata["image/png"] ?? {};
      return [el("img", { class: "ml-still", src: `data:image/png;base64,${data["image/png"]}`, width, alt: data["text/plain"] })];
    }

    // The editor's drawing has changed, so the picture that is saved must change too.
    keepPicture({ png, size, text }) {
      const { data, metadata } = this.model;
      this.model.setData({ data: { ...data, "image/png": png, "text/plain": text }, metadata: { ...metadata, "image/png": size } });
    }

    clear() {
      for (const child of [...this.widgets]) child.dispose();
    }

    dispose() {
      clearInterval(this.timer);
      super.dispose();
    }
  };
