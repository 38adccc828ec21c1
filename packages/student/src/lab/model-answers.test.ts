import { loadAssignment } from "@bingo-kit/assignment/node";
import { GraderPool } from "@bingo-kit/grader/node";
import { builtIn } from "@bingo-kit/testing/repository";
import { describeSize, patchesIn, sizeOfChange } from "@bingo-kit/ui";
import { expect, it } from "vitest";
import { referenceOf } from "../testing/student-page.ts";

const lab = await loadAssignment(builtIn("lab"));
const files = await referenceOf("lab");

it.each(lab.programs)("gives the sizes that the reference's $id has", ({ id, board }) => {
  const patches = patchesIn(files, id);
  const isBoard = ({ oldFileName }) => oldFileName === `src/${board}.ts`;
  const [, body] = /isMarked\(.*\{\n([^]*?)\n {2}\}/.exec(files[`${id}/src/${board}.ts`]);
  const row = [
    id,
    describeSize(sizeOfChange(patches.filter((patch) => !isBoard(patch)))),
    describeSize(sizeOfChange(patches.filter(isBoard))),
    body.split("\n").length,
  ];
  expect(files["ANSWERS.md"].replace(/ +/g, " ")).toContain(`| ${row.join(" | ")} |`);
});

it("answers the starter's questions", () => {
  const questionsIn = (text) => text.match(/^## .*/gm);
  expect(questionsIn(files["ANSWERS.md"])).toEqual(questionsIn(lab.starter["ANSWERS.md"]));
});

it("has a reference with no type errors", async () => {
  const errors = await GraderPool.using(1, (grader) =>
    grader.typeErrors(lab, { files, notes: [] }),
  );
  expect(errors).toEqual([]);
});
