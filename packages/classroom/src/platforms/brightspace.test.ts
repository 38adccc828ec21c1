import { expect, it } from "vitest";
import { folderOf, handInsOf } from "../import/testing.ts";

const gradebook =
  "OrgDefinedId,Last Name,First Name,Lab Points Grade\n#1,Lee,Kim,\n#2,Day,Zoe,\n#3,Ng,Al,\n#4,Li,Li,";
const upload = (id, name, time = "Mar 9, 2026 803 PM") => `${id}-9 - ${name} - ${time} - Bingo.ts`;

it.each([
  [
    ["Kim Lee", "Zoe Day", "Al Ng", "Li Li"],
    ["#1", "#2", "#3", "#4"],
  ],
  [
    ["Lee Kim", "Day Zoe", "Ng Al", "Li Li"],
    ["#1", "#2", "#3", "#4"],
  ],
  [
    ["Lee Kim", "Day Zoe", "Al Ng"],
    ["unknown-owner", "unknown-owner", "#3"],
  ],
  [
    ["Kim Lee", "Kim Lee"],
    ["unknown-owner", "unknown-owner"],
  ],
])("matches %j to %j", async (names, rows) => {
  const folder = folderOf(...names.map((name, at) => upload(10 + at, name)));
  const handIns = (await handInsOf(folder, { gradebook })).filter(({ submission }) => submission);
  expect(handIns.map(({ enrolled, concerns }) => enrolled?.ids[0] ?? concerns[0].kind)).toEqual(
    rows,
  );
});

it.each(["2 Mai 2026 2003", "2 marraskuuta 2026 2003"])(
  "does not grade an older attempt in place of one from %s",
  async (time) => {
    const folder = folderOf(upload(1, "Al Ng", "30 April 2026 2003"), upload(1, "Al Ng", time));
    await expect(handInsOf(folder)).rejects.toThrow(/language in Brightspace to English/);
  },
);

it.each(["Sept. 9, 2026 803 p.m.", "9 September 2026 2003"])("reads %s", async (written) => {
  const [{ time }] = await handInsOf(folderOf(upload(1, "Al Ng", written)));
  expect(time).toBe("2026-09-09T20:03:00");
});
