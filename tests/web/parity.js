/** The same seeds, moves and boards give the same bytes and choices natively and in WebAssembly. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Game, useCore } from "../../web/js/wasm/game.js";
import { Module } from "../../web/js/wasm/module.js";
import { answerers } from "../../web/js/wasm/worker-calls.js";
import { native, playedSave, ROOT, SMALL_NETWORK } from "./harness.js";

const UNKNOWN_MS = 2 ** 32 - 1;

const load = (name) => Module.instantiate(readFileSync(join(ROOT, "build/wasm", name)));
useCore(await load("core.wasm"));

test("a seed and its moves make the same save, byte for byte", () => {
  for (const [index, size] of ["4x4", "2x2", "3x5", "8x8"].entries()) {
    const seed = 2n ** 64n - 1n - BigInt(index);
    const save = playedSave(seed, "--player", "random", "--size", size, "--max-moves", "2000");
    const game = Game.deal(size, "seed", `${seed}`);
    for (const [letter] of save.matchAll(/^[UDLR]/gm)) {
      game.command("move", "UDLR".indexOf(letter), UNKNOWN_MS);
    }
    assert.equal(game.write(), save);
  }
});

for (const name of ["engine.wasm", "engine-simd.wasm"]) {
  test(`${name} gives the native engine's choices and values`, async () => {
    const engine = answerers(await load(name));
    engine.loadNetwork(readFileSync(SMALL_NETWORK));
    const { game } = Game.read(playedSave(5, "--depth", "2"));
    const { position } = game.summarize();
    const boards = Array.from({ length: 60 }, (_, i) => game.at(position - 1 - i * i).board.text);
    boards.push("123/004/a60", "hgf1/0023/0001/0000");
    for (const effort of [1, 2, "fast", "normal"]) {
      const option = [typeof effort === "number" ? "--depth" : "--level", `${effort}`];
      const answers = native(
        ["hint", "-", "--json", "--net", SMALL_NETWORK, ...option],
        boards.join("\n"),
      );
      const expected = answers.trim().split("\n").map(JSON.parse);
      for (const [index, board] of boards.entries()) {
        const { best, moves } = expected[index];
        assert.equal("UDLR"[engine.choose(board, effort)], best, board);
        assert.deepEqual(
          engine.hint(board, effort).moves.map(({ value }) => value.toFixed(5)),
          Object.values(moves).map((move) => (move?.value ?? 0).toFixed(5)),
        );
      }
    }
  });
}
