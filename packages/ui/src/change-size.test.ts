import { expect, it } from "vitest";
import { describeSize, sizeOfChange } from "./change-size.ts";
import { patchOf } from "./diff.tsx";

it("counts a rewritten line as one added and one removed, over all the files", () => {
  const patches = [patchOf("a.ts", "a\nb\n", "a\nB\nc\n"), patchOf("b.ts", "a\nb\n", "a\n")];
  expect(describeSize(sizeOfChange(patches))).toBe("+2 -2 in 2 files");
});

it("does not take a line's own sign for a change", () => {
  const patch = patchOf("a.ts", "++a;\n--b;\n", "++a;\n--b;\nc;\n");
  expect(sizeOfChange([patch])).toEqual({ added: 1, removed: 0, files: 1 });
});
