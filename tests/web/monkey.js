/** Random actions on the page. MONKEY_ACTIONS sets their number; `make soak` asks for many. */
import assert from "node:assert/strict";
import { native } from "./harness.js";
import { pageTest } from "./suite.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 1000);
const ROUNDS = 10;
const MEGABYTE = 1 << 20;
const GROWTH_ALLOWED = 4 * MEGABYTE;

/** Runs in the page. It leaves alone what would need a person: pickers and downloads. */
async function act([count, seed]) {
  let state = seed;
  if (!document.querySelector("#allow-help").checked) document.querySelector("#allow-help").click();
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = (list) => list[below(list.length)];
  const keys = [..."wasdwasdwasdwasduuripnmbt12+-", "ArrowLeft", "ArrowRight", "Home", "End"];
  const links = [
    "seed=1&size=2x2",
    "seed=2&size=3x5",
    "board=aa00/0000/1200/0000",
    "board=x",
    "size=4",
  ];
  for (let done = 0; done < count; done++) {
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    const within = (selector) =>
      [...(dialog ?? document).querySelectorAll(selector)].filter((node) => node.checkVisibility());
    const kind = below(200);
    if (kind < 160) {
      const key = new KeyboardEvent("keydown", {
        key: pick(keys),
        bubbles: true,
        cancelable: true,
      });
      document.activeElement.dispatchEvent(key);
    } else if (kind < 182) {
      const safe = ({ textContent }) =>
        !/Download|Open a file|Back up|Restore|Share|Send|Copy/.test(textContent);
      pick(within("button, [role=switch]").filter(safe))?.click();
    } else if (kind < 186) {
      const list = pick(within("select"));
      if (list) list.selectedIndex = below(list.length);
      list?.dispatchEvent(new Event("change"));
    } else if (kind < 187) {
      location.hash = pick(links);
    } else {
      dialog?.close();
    }
    if (done % 10 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (document.querySelector("#allow-help").checked) document.querySelector("#allow-help").click();
}

/**
 * Runs in the page. A module's memory never shrinks, and reading the list of thousands of games
 * stretches it for a moment, so what can be allocated without more of it is not counted.
 */
function bytesInUse() {
  const PIECE = 1024;
  return modules.map(({ memory, allocate, release }) => {
    const size = memory.buffer.byteLength;
    const pieces = [];
    while (memory.buffer.byteLength === size) pieces.push(allocate(PIECE));
    for (const piece of pieces) release(piece);
    return size - PIECE * pieces.length;
  });
}

pageTest(`${ACTIONS} random actions leave no fault, no growth and a sound save`, async (open) => {
  await open.context.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...args) => {
      const made = await instantiate(...args);
      window.modules ??= [];
      modules.push(made.exports);
      return made;
    };
  });
  const tab = await open();
  const browser = await open.context.newCDPSession(tab.page);
  const sizes = [];
  for (let round = 1; round <= ROUNDS; round++) {
    // Not after a round: "Go back" takes a moment, and the last board must stand still.
    await tab.page.evaluate(() => document.querySelector("#notice button")?.click());
    await tab.page.evaluate(act, [ACTIONS / ROUNDS, round]);
    await browser.send("HeapProfiler.collectGarbage");
    const { usedSize } = await browser.send("Runtime.getHeapUsage");
    const inModules = await tab.page.evaluate(bytesInUse);
    sizes.push(inModules.reduce((sum, size) => sum + size, usedSize));
    assert.doesNotMatch(
      await tab.text("#notice"),
      /did not work|could not be made|no advice|cannot move: (?!.*only on 4x4)|stopped:|damaged/,
    );
    await tab.page.keyboard.press("Escape");
  }
  console.log(
    `MB after each tenth: ${sizes.map((size) => (size / MEGABYTE).toFixed(1)).join(" ")}`,
  );
  assert.ok(sizes.at(-1) < sizes[1] + GROWTH_ALLOWED);
  const board = await tab.board();
  await tab.reload();
  assert.equal(JSON.parse(native(["show", "-", "--json"], await tab.download())).board, board);
});
