import { temporaryFolder } from "@bingo-kit/basics/testing";
import { expect, it } from "vitest";
import { folderOf, placesOf } from "../import/testing.ts";

const ATTEMPT = "attempt_2026-03-09-10-00-00";
const NAME = `Lab_ann_lee_${ATTEMPT}_Bingo.ts`;
const sheetOf = (...usernames) =>
  `Username,Lab |1\n${usernames.map((one) => `${one},\n`).join("")}`;

it("lets the gradebook say where the title ends", async () => {
  expect(await placesOf(folderOf(NAME), { gradebook: sheetOf("ann_lee") })).toEqual({
    ann_lee: [NAME],
  });
});

it("waits if the title could end in two places", async () => {
  const places = await placesOf(folderOf(NAME), { gradebook: sheetOf("ann_lee", "lee") });
  expect(places).toEqual({ lee: [NAME, "two-ids"], ann_lee: ["none"] });
});

it("refuses one student's work for two assignments", async () => {
  const files = ["One", "Two"].flatMap((title) => [
    [`${title}_ada_${ATTEMPT}.txt`, "Name: Ada (ada)"],
    [`${title}_ada_${ATTEMPT}_Bingo.ts`, "// work"],
  ]);
  await expect(placesOf(temporaryFolder(Object.fromEntries(files)))).rejects.toThrow(
    /"ada" for more than one assignment/,
  );
});
