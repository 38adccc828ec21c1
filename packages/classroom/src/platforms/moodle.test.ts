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
