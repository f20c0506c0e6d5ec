/** Remakes the page's icon and the pictures in the docs. Run `make web build` first. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { host, launch, playedSave, ROOT, Tab } from "./harness.js";

const site = await host();
const browser = await launch();

const icon = await browser.newPage({ viewport: { width: 512, height: 512 } });
const drawing = readFileSync(join(ROOT, "web/static/icon.svg"), "utf8");
await icon.setContent(`<body style="margin:0;padding:56px;background:#3f2d3e">${drawing}`);
await icon.screenshot({ path: join(ROOT, "web/static/icon-512.png"), omitBackground: true });

const page = await browser.newPage({
  viewport: { width: 1040, height: 640 },
  reducedMotion: "reduce",
});
const tab = await new Tab(page, site).visit("#board=1000/1210/5431/789a");
await tab.allowHelp();
await tab.click("Hint");
await page.waitForSelector("#advice .best");
await page.screenshot({ path: join(ROOT, "docs/images/browser.png") });

await page.setViewportSize({ width: 1040, height: 820 });
await tab.openFile(playedSave(11, "--player", "three"));
await tab.shows("Game over");
await tab.click("Review");
await tab.shows(/ended this game/);
await page.locator(".worst button").first().click();
await page.waitForSelector(".caption .blunder");
await page.locator("dialog").screenshot({ path: join(ROOT, "docs/images/review.png") });

await browser.close();
site.close();
