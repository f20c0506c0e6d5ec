/** The three ways in which the page tells the player something. */
import { topDialog } from "./dialog.js";
import { button, byId, element } from "./dom.js";

/** A toast stays long enough to be read slowly. */
const TOAST_MS = 2000;
const TOAST_MS_PER_CHARACTER = 55;

/**
 * For screen readers only.
 * @param {string} text
 */
export function announce(text) {
  const region = byId("announcer");
  // A live region is silent if its text stays the same.
  region.textContent = region.textContent === text ? `${text}\u00a0` : text;
}

/**
 * A passing word that blocks nothing.
 * @param {string} text
 */
export function toast(text) {
  const words = element("span", {}, text);
  (topDialog()?.querySelector(".toast") ?? byId("toast")).replaceChildren(words);
  setTimeout(() => words.remove(), TOAST_MS + TOAST_MS_PER_CHARACTER * text.length);
}

/**
 * Trouble, shown until it is dismissed or later trouble takes its place.
 * @param {string} text
 */
export function warn(text) {
  const region = byId("notice");
  const dismiss = button("Dismiss", () => region.replaceChildren());
  region.replaceChildren(element("p", {}, text), dismiss);
  if (topDialog()) toast(text);
}
