/** What browser tests and benchmarks share: the built site on a server of their own, and a page. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { answer } from "../../tools/web/serve.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SHARED = process.env.G2048_SHARED_DATA ?? join(ROOT, "../shared/data");
export const SMALL_NETWORK = join(ROOT, "nets/small.g2n");
const SUB_PATH = "/games/2048/";

export const scratch = mkdtempSync(join(tmpdir(), "2048-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Runs the native program. */
export const native = (args, input) =>
  execFileSync(join(ROOT, "build/2048"), args, {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    env: { ...process.env, XDG_STATE_HOME: scratch, XDG_CONFIG_HOME: scratch },
  });

/** The save of a game that `2048 auto` plays with these options. */
export function playedSave(seed, ...options) {
  native(["auto", "--games", "1", "--seed", `${seed}`, "--save", scratch, ...options]);
  return readFileSync(join(scratch, `${seed}.2048`), "utf8");
}

/** A browser on PATH, unless the variable names one. */
export function findBrowser(variable, ...names) {
  const places = names.flatMap((name) =>
    process.env.PATH.split(delimiter).map((d) => join(d, name)),
  );
  const found = process.env[variable] ?? places.find(existsSync);
  if (!found) throw new Error(`Install ${names[0]}, or set ${variable}.`);
  return found;
}

export function readSite(folder = join(ROOT, "build/web"), prefix = "") {
  return new Map(
    readdirSync(folder).flatMap((name) => {
      const path = join(folder, name);
      return statSync(path).isDirectory()
        ? [...readSite(path, `${prefix}${name}/`)]
        : [[prefix + name, readFileSync(path)]];
    }),
  );
}

/** Serves the site under a sub-path. Tests may change `files`, and set `down`. */
export async function host() {
  const site = { files: readSite(), asked: [], down: false };
  const read = async (path) => {
    const name = path.slice(SUB_PATH.length);
    site.asked.push(name);
    if (!path.startsWith(SUB_PATH) || !site.files.has(name)) throw new Error("not found");
    return site.files.get(name);
  };
  const server = createServer((request, response) =>
    site.down ? request.socket.destroy() : answer(read, request, response),
  );
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  site.close = () => {
    server.closeAllConnections();
    server.close();
  };
  return site;
}

export const launch = () =>
  chromium.launch({ executablePath: findBrowser("CHROMIUM", "chromium", "chromium-browser") });

/** One tab on the game, as a player sees it. */
export class Tab {
  /** Script errors, blocked loads and requests to other origins. */
  faults = [];

  constructor(page, site) {
    this.page = page;
    this.site = site;
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => {
      if (/Content.Security.Policy/i.test(message.text())) this.faults.push(message.text());
    });
    page.on("request", (request) => {
      if (!request.url().includes(site.url.split("/games")[0])) this.faults.push(request.url());
    });
  }

  async visit(link = "") {
    await this.page.goto(this.site.url + link);
    await this.page.waitForSelector("[data-board]");
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector("[data-board]");
  }

  board = () => this.page.getAttribute("[data-board]", "data-board");
  score = async () => Number(await this.page.getAttribute("[data-score]", "data-score"));
  best = async () => Number(await this.page.getAttribute("[data-best]", "data-best"));
  moves = async () => Number.parseInt((await this.text("#facts")).replaceAll(",", ""), 10);
  text = (selector) => this.page.textContent(selector);
  button = (name) => this.page.getByRole("button", { name, exact: true }).last();
  click = (name) => this.button(name).click();
  shows = (text) => this.page.getByText(text).filter({ visible: true }).first().waitFor();
  choose = (label, value) => this.page.getByLabel(label, { exact: true }).selectOption(value);
  allowHelp = () => this.page.getByRole("switch").check();
  hasBoard = (board) => this.page.waitForSelector(`[data-board="${board}"]`);
  dialogGone = () => this.page.waitForSelector("dialog", { state: "detached" });

  /** Each letter of `keys`. */
  async type(keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async openFile(contents, name = "game.2048") {
    await this.click("Games");
    const picker = this.page.waitForEvent("filechooser");
    await this.click("Open a file");
    const buffer = Buffer.from(contents);
    await (await picker).setFiles({ name, mimeType: "application/octet-stream", buffer });
  }

  /** The current game, as the Games panel saves it. */
  async download(format = "native") {
    await this.click("Games");
    await this.choose("Download as", format);
    const download = this.page.waitForEvent("download");
    await this.page.getByRole("button", { name: "Download" }).first().click();
    const text = readFileSync(await (await download).path(), "utf8");
    await this.click("Close");
    return text;
  }

  storage = () => this.page.evaluate(() => ({ ...localStorage }));
}
