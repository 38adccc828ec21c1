import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { describe, expect, it } from "vitest";
import { PRINTING } from "../assignments/fields/tests/rules.ts";
import { OUTPUT_RULES } from "../assignments/grid/tests/rules.ts";
import { folderOf } from "./testing.ts";

it.each([
  ["fields", "grid"],
  ["grid", "objects"],
  ["objects", "the lab"],
])("says that after %s comes %s", async (id, next) => {
  expect((await loadAssignment(folderOf(id))).next).toContain(`Next comes ${next}`);
});

it.each(Object.entries(PRINTING))("states fields' rule for the printed %s in full", (_, rule) => {
  const handout = readFileSync(join(folderOf("fields"), "README.md"), "utf8");
  expect(handout.replaceAll("`", "").replace(/\s+/g, " ")).toContain(rule);
});

it.each(Object.entries(OUTPUT_RULES))(
  "states grid's rule for the printed %s in full",
  (_, rule) => {
    const handout = readFileSync(join(folderOf("grid"), "README.md"), "utf8");
    expect(handout.replaceAll("`", "").replace(/\s+/g, " ")).toContain(rule);
  },
);

describe("the handout's version", async () => {
  const { version } = await loadAssignment(folderOf("grid"));

  function copyOfGrid() {
    const folder = temporaryFolder();
    cpSync(folderOf("grid"), folder, { recursive: true });
    return folder;
  }

  async function versionAfter(file, find, replacement) {
    const folder = copyOfGrid();
    const text = readFileSync(join(folder, file), "utf8");
    expect(text).toMatch(find);
    writeFileSync(join(folder, file), text.replace(find, replacement));
    return (await loadAssignment(folder)).version;
  }

  it.each([
    ["a hidden check's title", "tests/hidden.ts", /"fillCard /, "$&Now "],
    [
      "a hidden check's code",
      "tests/main.ts",
      /function expectCardInFilePlayed[^]*?\{\n/,
      "$&console.log(1);",
    ],
    ["a mistake's hint", "assignment.json", /"hint": "/, "$&Now "],
    ["a comment", "tests/public.ts", /^/, "// A comment.\n"],
    ["line ends", "tests/public.ts", /\n/g, "\r\n"],
  ])("stays after a change to %s", async (_, ...change) => {
    expect(await versionAfter(...change)).toBe(version);
  });

  it("stays when hidden checks gain code in a file that public ones use", async () => {
    const folder = copyOfGrid();
    appendFileSync(
      join(folder, "tests/rules.ts"),
      `import { exactOdds as oddsOf } from "@bingo-kit/core";
       export function forHiddenChecks() { return oddsOf; }`,
    );
    appendFileSync(
      join(folder, "tests/hidden.ts"),
      'export { forHiddenChecks } from "./rules.ts";',
    );
    expect((await loadAssignment(folder)).version).toBe(version);
  });

  it("is the same in what students get", async () => {
    expect((await loadAssignment(folderOf("grid"), { publicOnly: true })).version).toBe(version);
  });

  it.each([
    ["a public check", "tests/public.ts", /"fillCard /, "$&Now "],
    ["the handout", "README.md", /$/, "More."],
    ["the starter", "starter/src/Bingo.ts", /$/, "// More."],
    ["a task", "assignment.json", /"hints": \[/, '$&"More.",'],
  ])("changes with %s", async (_, ...change) => {
    expect(await versionAfter(...change)).not.toBe(version);
  });
});
