import { filesWhere, under } from "@bingo-kit/assignment";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { loadAnswers } from "@bingo-kit/authoring";
import { GraderPool } from "@bingo-kit/grader/node";
import { afterAll, expect, it } from "vitest";
import { folderOf } from "./testing.ts";

const grader = new GraderPool();
afterAll(() => grader.close());
const lab = await loadAssignment(folderOf("lab"));
// These boards need nothing of a program but what its handout asks for.
const boards = (await loadAnswers(folderOf("lab"), lab)).right.find(
  ({ name }) => name === "roundabout",
);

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
    `$& const [only] = this.getCards(), five = [0, 1, 2, 3, 4];
    if (five.some((a) => five.every((b) => only.isMarked(b, a)))) return true;
    if (five.every((a) => only.isMarked(a, a)) || five.every((a) => only.isMarked(a, 4 - a))) return true;
    if ([0, 4].every((a) => only.isMarked(a, 0) && only.isMarked(a, 4))) return true;`,
  ],
};

it.each(Object.keys(CHANGES))(
  "gives full marks to a board on other right answers to %s",
  async (id) => {
    const [place, change] = CHANGES[id];
    const { right } = await loadAnswers(folderOf(id), await loadAssignment(folderOf(id)));
    const programs = right.filter(({ files }) =>
      Object.values(files).some((text) => place.test(text)),
    );
    expect(programs.length).toBeGreaterThan(3);
    for (const { name, files } of programs) {
      const code = Object.entries(filesWhere(files, (path) => path.endsWith(".ts")));
      const changed = Object.fromEntries(
        code.map(([path, text]) => [path, text.replace(place, change)]),
      );
      const work = { ...boards.files, ...under(`${id}/`, changed) };
      const { checks } = await grader.grade(lab, { files: work, notes: [] });
      expect(
        checks.filter(({ status }) => status !== "passed"),
        name,
      ).toEqual([]);
    }
  },
);
