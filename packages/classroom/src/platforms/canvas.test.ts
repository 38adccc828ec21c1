import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { expect, it } from "vitest";
import { folderOf, placesOf } from "../import/testing.ts";
import { canvas } from "./canvas.ts";

const sheetOf = (...rows) =>
  `Student,ID,Section,Bingo (8)\n${rows.map((row) => `${row},A,\n`).join("")}`;
const read = (text) => canvas.readGradebook(join(temporaryFolder({ "g.csv": text }), "g.csv"));

it.each([
  ["ada_4711_88001_lab_1_2.ts", undefined],
  ["ada_4711_88001_1_2.ts", sheetOf("Ada,4711")],
  ["team_2_4711_88001_Bingo.ts", sheetOf("Ada,4711")],
])("is certain whose %s is", async (name, gradebook) => {
  expect(await placesOf(folderOf(name), { gradebook })).toEqual({ 4711: [name] });
});

it.each([undefined, sheetOf("Ada,4711", "Bo,88001")])(
  "waits when either of two numbers could be the id",
  async (gradebook) => {
    const name = "ada_4711_88001_1_Bingo.ts";
    const places = await placesOf(folderOf(name, "cy_4712_88002_Bingo.ts"), { gradebook });
    expect(places[4711]).toEqual([name, "two-ids"]);
  },
);

it("keeps the columns that an import needs, in whatever order they come", () => {
  const { sheet, keyColumns } = read("Section,Quiz (7),Notes,Student,ID\nA,,,Ada,4711");
  expect(keyColumns.map((column) => sheet.header[column])).toEqual(["Student", "ID", "Section"]);
});

it("knows who was not assigned the work", () => {
  const { roster } = read("Student,ID,Section,Bingo (8)\nAda,1,A,N/A\nBo,2,A,");
  expect(roster.map(({ isUnassigned }) => isUnassigned)).toEqual([true, false]);
});

it("waits when a folder beside Canvas's files has another of a student's ids", async () => {
  const gradebook =
    "Student,ID,SIS Login ID,Section,Bingo (8)\nAda,4711,al7,A,\nBo,4712,bk2,A,\nCy,4713,cw9,A,";
  const names = ["ada_4711_88001_Bingo.ts", "bo_4712_88002_Bingo.ts"];
  expect(await placesOf(folderOf(...names, "al7/Bingo.ts", "cw9.zip"), { gradebook })).toEqual({
    4711: [names[0], "second-copy"],
    4712: [names[1]],
    4713: ["none", "only-copy"],
  });
});

it("never takes two names with one number for one student", async () => {
  const names = ["ada_4711_88001_Bingo.ts", "cy_4713_88003_Bingo.ts"];
  const folder = folderOf(...names, "di_2026_3_9.ts", "ed_2026_3_9.ts");
  expect(await placesOf(folder)).toEqual({ 4711: [names[0]], 4713: [names[1]] });
});
