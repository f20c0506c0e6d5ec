/** Modal dialogs. The browser keeps the focus inside one and closes it on Escape. */
import { button, element, icon } from "./dom.js";

/** @import { Child } from "./dom.js" */

let opened = 0;

/**
 * Shows a dialog, which leaves the page when it closes.
 * @param {string} title
 * @param {Child[]} content
 */
export function openDialog(title, content, className = "") {
  const id = `dialog-${++opened}`;
  const close = button(icon("close"), () => dialog.close(), {
    class: "close",
    "aria-label": "Close",
  });
  const dialog = element(
    "dialog",
    { class: className, "aria-labelledby": id },
    element("div", { class: "title" }, element("h2", { id }, title), close),
    element("div", { class: "content" }, ...content),
    element("div", { class: "toast", role: "status" }),
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("mousedown", (event) => {
    if (event.target !== dialog) return;
    event.preventDefault();
    dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before doing something. The focus starts on the harmless answer.
 * @param {{title: string, text: string, yes: string, no: string}} words
 * @returns {Promise<boolean>}
 */
export function confirm({ title, text, yes, no }) {
  const answers = [
    button(no, () => dialog.close(), { autofocus: "" }),
    button(yes, () => dialog.close("yes"), { class: "primary" }),
  ];
  const content = [element("p", {}, text), element("div", { class: "row end" }, ...answers)];
  const dialog = openDialog(title, content, "narrow");
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

export const topDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1);

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
