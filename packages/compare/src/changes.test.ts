import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { packageFile } from "@bingo-kit/basics/node";
import { range, RULES } from "@bingo-kit/core";
import { applyPatch, reversePatch } from "diff";
import { build } from "esbuild";
import { describe, expect, it } from "vitest";
import { patchesFor } from "./changes.ts";

const source = (path) => readFileSync(packageFile(path), "utf8");

/** The design and the rules, as they are with the patches. */
async function patched(id, patches) {
  const texts = new Map(
    patches.map((patch) => [patch.oldFileName, applyPatch(source(patch.oldFileName), patch)]),
  );
  expect(
    [...texts].filter(([, text]) => text === false),
    "no longer applies",
  ).toEqual([]);
  const setup = (bundler) =>
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const contents = texts.get(relative(packageFile("."), path).replaceAll("\\", "/"));
      return contents && { contents, loader: "ts" };
    });
  const { outputFiles } = await build({
    stdin: {
      contents: `export { ${id}Design as design } from "@bingo-kit/design-${id}"; export { RULES } from "@bingo-kit/core";`,
      resolveDir: import.meta.dirname,
    },
    bundle: true,
    write: false,
    globalName: "built",
    plugins: [{ name: "patches", setup }],
  });
  return new Function(`${outputFiles[0].text} return built;`)();
}

/** On a card that counts from 1, row by row. */
function kindsWon({ design }, rules, size, balls) {
  const card = range(0, size - 1).map((row) => range(row * size + 1, (row + 1) * size));
  const game = design.createGame(rules, [{ name: "A", cards: [card] }]);
  const wins = balls.map((ball) => game.call(ball)).at(-1);
  expect(game.marks(0, 0).flat()).toHaveLength(size * size);
  expect(balls.filter((ball) => !game.marks(0, 0).flat()[ball - 1])).toEqual([]);
  return wins.flatMap(({ lines }) => lines.map(({ kind }) => kind));
}

function expectToWin(built, size, extra = []) {
  const steps = range(0, size - 1);
  const ways = [
    ...steps.map((row) => ["row", steps.map((step) => row * size + step + 1)]),
    ...steps.map((column) => ["column", steps.map((step) => step * size + column + 1)]),
    ["diagonal", steps.map((step) => step * (size + 1) + 1)],
    ["diagonal", steps.map((step) => (step + 1) * (size - 1) + 1)],
    ...extra,
  ];
  for (const [kind, balls] of ways) {
    const won = (calls) => kindsWon(built, built.RULES["75-ball"], size, calls);
    expect(won(balls)).toEqual([kind]);
    for (const at of balls.keys()) expect(won(balls.toSpliced(at, 1))).toEqual([]);
  }
}

describe.each(["grid", "fields", "objects"])("the %s design", (id) => {
  it("has a free centre by that change alone", async () => {
    const before = await patched(id, patchesFor("free-centre", id).map(reversePatch));
    const middleRow = (built) => kindsWon(built, RULES["75-ball-free"], 5, [11, 12, 14, 15]);
    expectToWin(before, 5);
    expect([middleRow(before), middleRow(await patched(id, []))]).toEqual([[], ["row"]]);
  });

  it("wins on four corners too", async () => {
    expectToWin(await patched(id, patchesFor("four-corners", id)), 5, [
      ["corners", [1, 5, 21, 25]],
    ]);
  });

  it("plays a 6x6 card", async () => {
    expectToWin(await patched(id, patchesFor("six-by-six", id)), 6);
  });
});
