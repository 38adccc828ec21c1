import { exampleWith } from "@bingo-kit/testing/example";
import { expect, it } from "vitest";
import { loadAssignment } from "./load.ts";

it.each([
  ['"title": "countWords",', "", "tasks[0].title is missing."],
  ['"word-count"', '"Word Count"', "id must be lower-case words joined by hyphens."],
  ['["src/words.ts"]', '"src/words.ts"', "studentFiles must be a list."],
  ['"hints"', '"hint"', 'tasks[0] cannot have a field called "hint".'],
])(
  "says in a sentence what is wrong with a manifest without %s",
  async (find, replacement, said) => {
    const folder = exampleWith([["assignment.json", find, replacement]]);
    await expect(loadAssignment(folder)).rejects.toThrow(`assignment.json: ${said}`);
  },
);
