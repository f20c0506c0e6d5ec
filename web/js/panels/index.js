/** Everything but play itself. The page fetches it when first wanted. */
export { openReview } from "../review/viewer.js";
export { toggleAutoplay } from "./autoplay.js";
export { openEditor } from "./editor.js";
export { openFile } from "./files.js";
export { openGames } from "./games.js";
export { showHint } from "./hint.js";
export { openSettings } from "./settings.js";
export { openSizes } from "./sizes.js";
export { openStatistics } from "./statistics.js";

const sheet = document.createElement("link");
sheet.rel = "stylesheet";
sheet.href = new URL("panels.css", import.meta.url).href;
await new Promise((resolve) => {
  sheet.onload = sheet.onerror = resolve;
  document.head.append(sheet);
});
