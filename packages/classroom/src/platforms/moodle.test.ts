import { expect, it } from "vitest";
import { folderOf, handInsOf } from "../import/testing.ts";

const WORK = "Ada_1_assignsubmission_file/Bingo.ts";

it("takes nothing that people typed for a column of Moodle's, in another language", async () => {
  const gradebook = [
    "ID,Name,Bewertung,Bestwertung,Geändert (Abgabe),Texteingabe,Geändert (Bewertung),Kommentar",
    "Teilnehmer1,Ada,,20,-,,-,5",
    "Teilnehmer2,Bo,,20,-,Ada,-,5",
  ].join("\n");
  const [ada, bo] = await handInsOf(folderOf(WORK), { gradebook });
  expect([ada.id, ada.group, bo.submission]).toEqual(["1", undefined, undefined]);
});

it("knows who is reopened", async () => {
  const gradebook =
    "Identifier,Full name,Status,Grade\nParticipant 1,Ada,Submitted for grading,\nParticipant 2,Bo,Reopened,";
  const handIns = await handInsOf(folderOf(WORK), { gradebook });
  expect(handIns.map(({ enrolled }) => enrolled.isReopened)).toEqual([false, true]);
});

it.each([
  ["Abgegeben -  - ", "Abgegeben - 2 Tage zu spät -  - ", []],
  ["Abgegeben -  - ", "Entwurf -  - ", ["may-be-draft"]],
  ["Abgegeben", "Entwurf", ["may-be-draft"]],
])("finds in another language whether %j and %j may hold a draft", async (first, second, kinds) => {
  const gradebook = [
    "ID,Name,E-Mail,Status,Fällig,Bewertung,Bestwertung",
    `Teilnehmer1,Ada,a@x.invalid,${first},9. März,,20`,
    `Teilnehmer2,Bo,b@x.invalid,${second},11. März,,20`,
    "Teilnehmer3,Cy,c@x.invalid,Keine Abgabe,9. März,,20",
  ].join("\n");
  const folder = folderOf(WORK, "Bo_2_assignsubmission_file/Bingo.ts");
  const handIns = await handInsOf(folder, { gradebook });
  expect(handIns.map(({ concerns }) => concerns.map(({ kind }) => kind))).toEqual([
    kinds,
    kinds,
    [],
  ]);
});
