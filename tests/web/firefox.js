import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findBrowser, host, native } from "./harness.js";

test("Firefox plays, remembers, hints and reviews", async () => {
  const site = await host();
  const executablePath = findBrowser("FIREFOX", "firefox-esr", "firefox");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(90_000);
    const board = async () =>
      (await page.waitForSelector("[data-board]")).evaluate((node) => node.dataset.board);
    await page.goto(`${site.url}#seed=12`);
    await board();
    await page.keyboard.type("asdwasdw");
    native(["--plain", "--seed", "12"], "asdwasdw\n");
    const expected = JSON.parse(native(["show", "--json"])).board;
    assert.equal(await board(), expected);
    await page.reload();
    assert.equal(await board(), expected);
    await page.click("#allow-help");
    await page.click("#hint");
    await page.waitForSelector("#advice .best");
    await page.click("#review");
    await page.waitForSelector(".accuracy");
    assert.equal(await page.$eval("#notice", (node) => node.textContent), "");
  } finally {
    await browser.close();
    site.close();
  }
});
