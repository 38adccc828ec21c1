import { loadAssignment } from "@bingo-kit/assignment/node";
import { loadAnswers } from "@bingo-kit/authoring";
import { GraderPool } from "@bingo-kit/grader/node";
import { exampleWith, RIGHT } from "@bingo-kit/testing/example";
import { expect, it } from "vitest";
import { secrecyClaim } from "./secrecy.ts";

it("finds what a handout would give away", async () => {
  const leaky = exampleWith([
    ["starter/src/words.ts", "export", `${RIGHT.replace(/^/gm, "// ")}\nexport`],
    ["starter/src/main.ts", "console", "//# sourceMappingURL=main.js.map\nconsole"],
    ["tests/words.ts", "export", 'import "../solution/src/words.ts";\nexport'],
    ["tests/public.ts", "export", 'import all from "./hidden.ts";\nall.at(0);\nexport'],
  ]);
  const assignment = await loadAssignment(leaky);
  const { problems } = await secrecyClaim({
    folder: leaky,
    assignment,
    answers: await loadAnswers(leaky, assignment),
    checks: await GraderPool.using(1, (grader) => grader.listChecks(assignment)),
  });
  const said = problems.join("\n");
  expect(said).toMatch(/the public checks import solution.src.words\.ts/);
  expect(said).toContain('src/words.ts holds lines of the answer "reference"');
  expect(said).toContain(".kit/assignment.json holds the hidden check counts-nothing");
  expect(said).toContain("src/main.ts has a source map");
});
