/** How the page looks and moves. */
import { openDialog } from "../view/dialog.js";
import { element } from "../view/dom.js";
import { settingChooser } from "./parts.js";

/** @param {import("../app.js").App} app */
export function openSettings({ settings }) {
  const fields = [
    settingChooser(settings, "theme", "Theme", [
      ["system", "As the system"],
      ["light", "Light"],
      ["dark", "Dark"],
    ]),
    settingChooser(settings, "palette", "Tile colours", [
      ["glaze", "Standard"],
      ["colour-blind", "For colour blindness"],
    ]),
    settingChooser(settings, "motion", "Motion", [
      ["system", "As the system"],
      ["full", "Full"],
      ["reduced", "Reduced"],
    ]),
    settingChooser(settings, "arrows", "On-screen arrows", [
      ["off", "Hidden"],
      ["on", "Shown"],
    ]),
  ];
  openDialog("Settings", [element("div", { class: "fields" }, ...fields)], "narrow");
}
