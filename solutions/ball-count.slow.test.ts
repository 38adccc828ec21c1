import { join } from "node:path";
import { loadAssignment, readSubmission } from "@bingo-kit/assignment/node";
import { GraderPool } from "@bingo-kit/grader/node";
import { afterAll, expect, it } from "vitest";

const grader = new GraderPool();
afterAll(() => grader.close());

const assignment = await loadAssignment(join(import.meta.dirname, "../assignments/fields"));
const { files } = await readSubmission(
  assignment,
  join(import.meta.dirname, "fields/others/by-column"),
);

// The check has quick ways for the usual methods of drawing. This method takes the long way.
it.each([
  [24, ["draw-count"]],
  [25, []],
  [26, ["draw-count"]],
])("counts %i balls that take three random values each", async (draws, mistakes) => {
  const loop = `turn <= ${draws}; turn++) { random.nextInt(2);`;
  const text = files["src/Bingo.ts"].replace("turn <= 25; turn++) {", loop);
  expect(text).toContain(loop);
  const { checks } = await grader.grade(assignment, {
    files: { ...files, "src/Bingo.ts": text },
    notes: [],
  });
  const lost = checks.filter(({ status }) => status !== "passed");
  expect(lost.map(({ mistake }) => mistake)).toEqual(mistakes);
});
