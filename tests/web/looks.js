/** Measures of how the page can be seen, for tests and the benchmark. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { playedSave } from "./harness.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export const VIEWPORTS = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 1366, height: 650 },
];

/** Holds every tile from 2 to 131072. */
export const ALL_TILES = "#board=12345/6789a/bcdef/gh000/00000";

export async function violations(tab) {
  await tab.page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.finish();
  });
  if (!(await tab.page.evaluate(() => "axe" in window))) await tab.page.evaluate(AXE);
  const found = await tab.page.evaluate(async () => (await axe.run()).violations);
  return found.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(" | ")}`);
}

/** Goes through every screen, calling `visit` with its name. */
export async function tour(tab, visit) {
  const follow = async (link) => {
    await tab.page.goto(tab.site.url + link);
    await tab.page.waitForFunction(() => location.hash === "");
  };
  await visit("start");
  await follow("#board=aa31/0052/0001/0000");
  await tab.type("a");
  await visit("win");
  await tab.click("Keep going");
  await tab.allowHelp();
  await tab.click("Autoplay");
  await tab.button("Step").waitFor();
  await tab.click("Hint");
  await tab.page.waitForSelector("#advice .best");
  await visit("hint and autoplay");
  await follow("#seed=5");
  await tab.type("asd".repeat(40));
  await tab.click("New game");
  await tab.shows("Leave this game?");
  await visit("new game");
  await tab.page.keyboard.press("Escape");
  await follow("#seed=x");
  await visit("bad link");
  await tab.click("Dismiss");
  await follow("#seed=8");
  await tab.type("asdasdw");
  await tab.openFile(playedSave(3, "--player", "three"));
  await tab.shows("Game over");
  await visit("game over");
  for (const [name, ready] of [
    ["Review", ".worst button"],
    ["Size", "dialog"],
    ["Games", "dialog"],
    ["Statistics", "dialog"],
    ["Settings", "dialog"],
    ["Editor", "dialog"],
  ]) {
    await tab.click(name);
    await tab.page.waitForSelector(ready);
    await tab.page.waitForSelector(".job", { state: "hidden" });
    await visit(name.toLowerCase());
    await tab.click("Close");
  }
}

/** For each tile on the board: its colour, its number's contrast, and whether that fits. */
export async function measureTiles(tab, palette) {
  await tab.page.waitForSelector("#board .tile");
  return tab.page.evaluate(async (palette) => {
    document.documentElement.dataset.palette = palette;
    await document.fonts.ready;
    const luminance = (colour) => {
      const [red, green, blue] = colour.match(/[\d.]+/g).map((level) => {
        const share = level / 255;
        return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
      });
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    return [...document.querySelectorAll("#board .tiles .tile")].map((tile) => {
      const { color, backgroundColor } = getComputedStyle(tile);
      const ratio = luminance(color) / luminance(backgroundColor);
      const number = new Range();
      number.selectNodeContents(tile);
      const fits = number.getBoundingClientRect().width < tile.offsetWidth;
      return { colour: backgroundColor, contrast: Math.max(ratio, 1 / ratio), fits };
    });
  }, palette);
}

export const boardAndScoreFit = (tab) =>
  tab.page.evaluate(
    () =>
      document.documentElement.scrollWidth <= innerWidth &&
      [...document.querySelectorAll("[data-board], [data-score], [data-best]")].every((node) => {
        const { left, top, right, bottom } = node.getBoundingClientRect();
        return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      }),
  );
