/** Starting a game of another size, or from a seed. */
import { openDialog } from "../view/dialog.js";
import { button, element, reason } from "../view/dom.js";
import { announce } from "../view/messages.js";
import { Game, SIDES } from "../wasm/game.js";
import { chooser } from "./parts.js";

/** @type {import("./parts.js").Options} */
export const SIDE_OPTIONS = SIDES.map((side) => [String(side), String(side)]);

/** @param {import("../app.js").App} app */
export function openSizes({ session }) {
  const { board } = session.now;
  const rows = chooser("Rows", SIDE_OPTIONS, String(board.rows));
  const cols = chooser("Columns", SIDE_OPTIONS, String(board.cols));
  const seed = element("input", { inputmode: "numeric", autocomplete: "off" });
  const trouble = element("p", { class: "trouble", role: "alert" });

  /** @param {string} size */
  const start = (size) => {
    try {
      const chosen = seed.value.trim();
      session.begin(chosen ? Game.deal(size, "seed", chosen) : Game.deal(size));
      dialog.close();
      announce("New game.");
    } catch (error) {
      trouble.textContent = `That game could not be started: ${reason(error)}.`;
    }
  };
  const startChosen = () => start(`${rows.select.value}x${cols.select.value}`);
  seed.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    startChosen();
  });

  const squares = SIDES.map((side) => {
    const current = side === board.rows && side === board.cols;
    return button(
      `${side}×${side}`,
      () => start(String(side)),
      current ? { class: "primary" } : {},
    );
  });
  const dialog = openDialog("Board size", [
    element("div", { class: "squares" }, ...squares),
    element(
      "div",
      { class: "custom" },
      rows.field,
      cols.field,
      element("label", { class: "field" }, element("small", {}, "Seed (optional)"), seed),
      button("Start", startChosen),
    ),
    trouble,
    element(
      "small",
      {},
      "Your present game is kept under Games. One seed always deals the same tiles, so a game " +
        "from a seed counts as assisted.",
    ),
  ]);
}
