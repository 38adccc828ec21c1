import { join } from "node:path";
import { makeZip } from "@bingo-kit/basics";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { expect, it } from "vitest";
import { folderOf, placesOf } from "../import/testing.ts";

const gradebook = "Student,ID,SIS Login ID,Section,Bingo (8)\nAda,1,ada,A,\nBo,2,bo,A,";
const IN_FOLDERS = ["ada/code/Bingo.ts", "ada/docs/notes.md"];

it("asks whether a lone folder is a student or a class", async () => {
  await expect(placesOf(folderOf(...IN_FOLDERS))).rejects.toThrow(
    /ada: this could be one student's/,
  );
  const paths = [...IN_FOLDERS, "ada/tests/try.ts"];
  const zip = temporaryFolder({
    "a.zip": makeZip(Object.fromEntries(paths.map((path) => [path, "// x"]))),
  });
  await expect(placesOf(join(zip, "a.zip"))).rejects.toThrow(/could be one student's/);
});

it("lets the gradebook answer", async () => {
  expect(await placesOf(folderOf(...IN_FOLDERS), { gradebook })).toEqual({
    ada: [IN_FOLDERS[0]],
    bo: ["none"],
  });
  expect(await placesOf(folderOf("week/ada/Bingo.ts"), { gradebook })).toEqual({
    ada: ["week/ada/Bingo.ts"],
    bo: ["none"],
  });
});

it("refuses one student's own folder", async () => {
  await expect(placesOf(folderOf("src/Bingo.ts", "docs/notes.md"))).rejects.toThrow(
    /command grade/,
  );
});

it.each(["ada (1)/Bingo.ts", "Ada.ts", "lovelace_1_88001_Bingo.ts"])(
  "waits when %s may be a second copy",
  async (other) => {
    const folder = folderOf("ada/Bingo.ts", "bo/Bingo.ts", "bo.pdf", other);
    expect(await placesOf(folder, { gradebook })).toMatchObject({
      ada: ["ada/Bingo.ts", "second-copy"],
      bo: ["bo/Bingo.ts"],
    });
  },
);

it("waits when two columns of ids fit as well, and name different students", async () => {
  const crossed = "Student,ID,SIS User ID,Section,Bingo (8)\nAda,1,2,A,\nBo,2,1,A,";
  const places = await placesOf(folderOf("1/Bingo.ts", "2/Bingo.ts"), { gradebook: crossed });
  expect(places["1_1"]).toEqual(["1/Bingo.ts", "unknown-owner"]);
});

it("is not put off by one id that another column has by chance", async () => {
  const chance = "Student,ID,SIS User ID,Section,Bingo (8)\nAda,1,2,A,\nBo,2,3,A,";
  expect(await placesOf(folderOf("2/Bingo.ts", "3/Bingo.ts"), { gradebook: chance })).toEqual({
    2: ["2/Bingo.ts"],
    3: ["3/Bingo.ts"],
  });
});
