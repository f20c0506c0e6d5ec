import assert from "node:assert/strict";
import { ALL_TILES, boardAndScoreFit, measureTiles, tour, VIEWPORTS, violations } from "./looks.js";
import { pageTest } from "./suite.js";

for (const colorScheme of ["light", "dark"]) {
  pageTest(
    `axe finds nothing on any screen, ${colorScheme}`,
    async (open) => {
      const tab = await open();
      const found = [];
      await tour(tab, async (screen) => {
        found.push(...(await violations(tab)).map((text) => `${screen}: ${text}`));
      });
      assert.deepEqual(found, []);
    },
    { colorScheme },
  );
}

pageTest("every tile's number fits and stands out, on a colour of its own", async (open) => {
  const tab = await open(ALL_TILES);
  for (const palette of ["glaze", "colour-blind"]) {
    const tiles = await measureTiles(tab, palette);
    assert.equal(new Set(tiles.map(({ colour }) => colour)).size, 17);
    assert.deepEqual(
      tiles.filter(({ contrast, fits }) => contrast < 4.5 || !fits),
      [],
    );
  }
});

pageTest("the board and the scores show without scrolling", async (open) => {
  for (const size of ["4x4", "8x8", "2x8", "8x2"]) {
    const tab = await open(`#seed=1&size=${size}`);
    for (const viewport of VIEWPORTS) {
      await tab.page.setViewportSize(viewport);
      assert.ok(await boardAndScoreFit(tab), `${size} at ${viewport.width}`);
    }
  }
});
