import assert from "node:assert/strict";
import { native, playedSave, SMALL_NETWORK } from "./harness.js";
import { pageTest } from "./suite.js";

const shownBoard = (tab) => tab.page.getAttribute("[data-position]", "data-position");
const untilShown = (tab, board) => tab.page.waitForSelector(`[data-position="${board}"]`);

async function review(open, save) {
  const tab = await open();
  await tab.openFile(save);
  await tab.shows("Opened:");
  await tab.click("Review");
  await tab.page.waitForSelector(".job");
  return tab;
}

pageTest("a review agrees with the terminal's, and its worst move can be retried", async (open) => {
  const save = playedSave(3, "--player", "three");
  const expected = JSON.parse(native(["review", "-", "--json", "--net", SMALL_NETWORK], save));
  const tab = await open();
  await tab.openFile(save);
  await tab.shows("Game over");
  await tab.click("Review");
  await tab.shows(/ended this game/);
  assert.equal(await tab.text(".accuracy b"), `${Math.round(expected.accuracy * 1000) / 10}%`);
  const listed = await tab.page.locator(".worst strong").allTextContents();
  assert.deepEqual(
    listed.map((text) => Number(text.split(" ")[1])),
    expected.worst,
  );
  await tab.page.locator(".mark").last().click();
  await tab.page.waitForSelector(".caption :is(.mistake, .blunder)");
  await tab.page.locator(".worst button").first().click();
  const { board } = expected.moves[expected.worst[0] - 1];
  assert.equal(await shownBoard(tab), board);
  await tab.click("Retry from here");
  assert.equal(await tab.board(), board);
  assert.match(await tab.text("#facts"), /Assisted/);
  await tab.click("Games");
  await tab.click("Open");
  assert.equal(await tab.download(), save);
});

pageTest("the viewer steps, seeks, plays and jumps; a review can be cancelled", async (open) => {
  const save = playedSave(2, "--depth", "1", "--max-moves", "9000");
  const { moves } = JSON.parse(native(["review", "-", "--json", "--depth", "1"], save));
  const tab = await review(open, save);
  await tab.click("Cancel");
  await tab.click("Start");
  await tab.page.keyboard.press("ArrowRight");
  assert.equal(await shownBoard(tab), moves[1].board);
  await tab.page.getByRole("slider").fill("700");
  assert.equal(await shownBoard(tab), moves[700].board);
  await tab.click("Next big merge");
  await tab.page.waitForSelector(`[data-position]:not([data-position="${moves[700].board}"])`);
  await tab.page.getByRole("slider").fill(`${moves.length - 20}`);
  await tab.choose("Speed", "60");
  await tab.click("Play");
  await untilShown(tab, await tab.board());
  assert.ok(await tab.page.isVisible(".job"));
  await tab.click("Resume");
  await tab.page.waitForSelector(".job", { state: "hidden" });
  await tab.click("Next mistake");
  await tab.shows(/cost .* of the outlook; /);
});

pageTest(
  "the editor sets cells, reads any notation, advises, copies and plays",
  async (open) => {
    const tab = await open();
    await tab.click("Editor");
    await tab.shows("the engine keeps quiet");
    const text = tab.page.getByRole("textbox");
    await text.fill("2 4 8; 0 . 16; 3 0 0");
    await tab.shows("That is not a board");
    await text.fill("2 4 8; 0 . 16; - 0 0");
    await tab.page.waitForSelector(".verdicts .best");
    await tab.click("Row 3, column 1: empty");
    await tab.page.keyboard.type("1024");
    await tab.page.keyboard.press("ArrowRight");
    await tab.click("64");
    assert.equal(await text.inputValue(), "123/004/a60");
    await tab.click("Copy link");
    const link = await tab.page.evaluate(() => navigator.clipboard.readText());
    assert.equal(link, `${open.site.url}#board=123/004/a60`);
    await tab.click("Clear");
    await tab.page.keyboard.press("Control+v");
    await tab.click("Play from here");
    assert.equal(await tab.board(), "123/004/a60");
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);
