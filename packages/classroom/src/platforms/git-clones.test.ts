import { expect, it } from "vitest";
import { folderOf, handInsOf, placesOf } from "../import/testing.ts";

const clones = (...names) => folderOf(...names.map((name) => `${name}/Bingo.ts`));
const rosterOf = (...usernames) =>
  `identifier,github_username\n${usernames.map((one) => `${one},${one}\n`).join("")}`;
const groupsOf = (...rows) => `identifier,github_username,group_name\n${rows.join("\n")}`;

it("reads usernames with hyphens", async () => {
  const roster = rosterOf("lee", "ann-lee", "cy");
  expect(await placesOf(clones("hw-lee", "hw-Ann-Lee"), { roster })).toEqual({
    lee: ["hw-lee/Bingo.ts"],
    "ann-lee": ["hw-Ann-Lee/Bingo.ts"],
    cy: ["none"],
  });
});

it("names both repositories of a student who has a second", async () => {
  const roster = rosterOf("bo", "bob");
  const [bo, bob] = await handInsOf(clones("grid-bo", "grid-bo-1", "grid-bob"), { roster });
  expect(bo.concerns).toEqual([{ kind: "second-copy", graded: "grid-bo", other: "grid-bo-1" }]);
  expect(bob.concerns).toEqual([]);
});

it.each(["grid-", "cs1-grid-"])("takes %s among two assignments", async (prefix) => {
  const folder = clones(`${prefix}ada`, "hw1-ada", "hw1-bo");
  expect(await placesOf(folder, { roster: rosterOf("ada", "bo") })).toEqual({
    ada: [`${prefix}ada/Bingo.ts`],
    bo: ["none"],
  });
});

it("refuses two prefixes when neither is the assignment's id", async () => {
  const folder = clones("hw1-ada", "hw1-bo", "hw2-ada");
  await expect(placesOf(folder, { roster: rosterOf("ada", "bo") })).rejects.toThrow(
    /hw1-<username> and hw2-<username>/,
  );
});

it("gives nobody a clone that two groups could own", async () => {
  const roster = groupsOf("1,a,Team C", "2,b,Team C++", "3,cy,Team D", "4,di,Team D");
  expect(await placesOf(clones("hw-team-c", "hw-team-d"), { roster })).toEqual({
    1: ["none", "shared-clone"],
    2: ["none", "shared-clone"],
    3: ["hw-team-d/Bingo.ts"],
    4: ["hw-team-d/Bingo.ts"],
  });
});

it("reads work done alone by a roster that has groups", async () => {
  const handIns = await handInsOf(clones("hw-a", "hw-b"), { roster: groupsOf("1,a,X", "2,b,X") });
  expect(handIns).toMatchObject([
    { id: "1", group: undefined, concerns: [] },
    { id: "2", group: undefined, concerns: [] },
  ]);
});

it("does not choose between a student's own clone and their group's", async () => {
  expect(await placesOf(clones("hw-a", "hw-x"), { roster: groupsOf("1,a,X", "2,b,X") })).toEqual({
    1: ["none", "several-clones"],
    2: ["none", "several-clones"],
  });
});

it("reads a roster with no identifier, and finds its students by email", async () => {
  const [ada] = await handInsOf(clones("hw-ada"), {
    roster: "username,email\nada,Ada@example.invalid",
    gradebook: "Student,ID,SIS Login ID,Section,Bingo (8)\nAda,4711,ada@example.invalid,A,",
  });
  expect([ada.id, ada.enrolled.ids[0], ada.concerns]).toEqual(["ada", "4711", []]);
});

it("waits when one student's clone could be another's second", async () => {
  const roster = rosterOf("bo", "bo-1", "cy-2");
  expect(await placesOf(clones("grid-bo", "grid-bo-1", "grid-cy-2"), { roster })).toEqual({
    bo: ["none", "numbered-clone"],
    "bo-1": ["none", "numbered-clone"],
    "cy-2": ["grid-cy-2/Bingo.ts"],
  });
});
