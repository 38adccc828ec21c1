import assert from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import ts from "typescript";
import { expect, it } from "vitest";

function blocksIn(path) {
  const text = readFileSync(join(import.meta.dirname, path), "utf8");
  return Array.from(text.matchAll(/```ts([^]*?)```/g), ([, code]) => code);
}
const run = (code) => runInNewContext(ts.transpile(code, { target: "es2022" }), { assert });

it("runs the answers' code, whose first card shows the question's bug", () => {
  const answers = blocksIn("questions.md");
  expect(answers).toHaveLength(2);
  answers.forEach(run);
  const [wrong] = blocksIn("../docs/teaching.md");
  expect(() => run(answers[0] + wrong)).toThrow(assert.AssertionError);
});
