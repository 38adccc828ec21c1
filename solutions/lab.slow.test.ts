import { join } from "node:path";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { loadAnswers } from "@bingo-kit/authoring";
import { GraderPool } from "@bingo-kit/grader/node";
import { afterAll, expect, it } from "vitest";

const grader = new GraderPool();
afterAll(() => grader.close());
const folderOf = (id) => join(import.meta.dirname, "../assignments", id);
const lab = await loadAssignment(folderOf("lab"));

/** A right change that fits any program: where to put it, and what to put there. */
const CHANGES = {
  grid: [
    /checkForWin(?: = )?\((\w+)[^)]*\): \w+ (?:=> )?\{/,
    "$& if ([0, 4].every((a) => $1[a][0] === 0 && $1[a][4] === 0)) return 4;",
  ],
  fields: [
    /gotBingo\(\): boolean \{/,
    "$& if (this.getbNum1() + this.getoNum1() + this.getbNum5() + this.getoNum5() === 0) return true;",
  ],
  objects: [
    /isWinner\(\): boolean \{/,
    "$& if (this.getCards().some((c) => [0, 4].every((a) => c.isMarked(a, 0) && c.isMarked(a, 4)))) return true;",
  ],
};

async function lossesOf(id, original, seed) {
  const entries = Object.entries(original).filter(([path]) => path.endsWith(".ts"));
  if (!entries.some(([, text]) => CHANGES[id][0].test(text))) return undefined;
  const files = Object.fromEntries(
    entries.flatMap(([path, text]) => [
      [`original/${id}/${path}`, text],
      [`${id}/${path}`, text.replace(...CHANGES[id])],
    ]),
  );
  const { checks } = await grader.grade(lab, { files, notes: [] }, seed);
  return checks
    .filter((check) => check.id.startsWith(id) && check.status !== "passed")
    .map((check) => `${check.id}: ${check.message}`);
}

it.each(Object.keys(CHANGES))("gives a right change to any right %s full marks", async (id) => {
  const { right } = await loadAnswers(folderOf(id), await loadAssignment(folderOf(id)));
  const runs = right.flatMap(({ files }) => [1, 2].map((seed) => lossesOf(id, files, seed)));
  const graded = (await Promise.all(runs)).filter(Boolean);
  expect(graded.length).toBeGreaterThan(6);
  expect(graded.flat()).toEqual([]);
});

it.each([
  ["grid", 4],
  ["fields", 2],
  ["objects", 3],
])("does not charge again for an old bug in %s, task %i", async (id, task) => {
  const { seeded } = await loadAnswers(folderOf(id), await loadAssignment(folderOf(id)));
  const old = seeded.filter((one) => one.task === task && !one.blocksOthers).slice(0, 8);
  const losses = await Promise.all(old.map(({ files }) => lossesOf(id, files, 1)));
  expect(
    losses.flatMap((lost, at) => lost?.map((text) => `${old[at].name}: ${text}`) ?? []),
  ).toEqual([]);
});
