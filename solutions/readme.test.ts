import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Process } from "@bingo-kit/testing/process";
import { REPOSITORY } from "@bingo-kit/testing/repository";
import { expect, it } from "vitest";

const read = (path) => readFileSync(join(REPOSITORY, path), "utf8");
const [shownInterface, game] = Array.from(
  read("README.md").matchAll(/```ts\r?\n([^]*?)```/g),
  ([, code]) => code,
);

it("shows the interface's methods as they are", () => {
  const methods = shownInterface.match(/\w+\(.*;/g);
  expect(methods).toHaveLength(2);
  for (const method of methods) expect(read("packages/core/src/design.ts")).toContain(method);
});

it("plays one game on all three designs", async () => {
  const { stdout } = await new Process(["--import", "tsx", "--input-type=module"], { input: game })
    .ended;
  expect(stdout).toMatch(
    /^fields wins on call (\d+)\ngrid wins on call \1\nobjects wins on call \1\n$/,
  );
});
