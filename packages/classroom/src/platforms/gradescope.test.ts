import { temporaryFolder } from "@bingo-kit/basics/testing";
import { expect, it } from "vitest";
import { placesOf } from "../import/testing.ts";

/** One submission for each person, who is given as a name, a student id and an email. */
function exportOf(...people) {
  const entries = people.map(
    ([name, sid, email], at) =>
      `submission_${at}:\n  :submitters:\n  - :name: ${name}\n    :sid: '${sid}'\n    :email: '${email}'\n`,
  );
  const works = people.map(([name], at) => [`submission_${at}/Bingo.ts`, `// ${name}`]);
  return temporaryFolder({
    ...Object.fromEntries(works),
    "submission_metadata.yml": entries.join(""),
  });
}

it.each(["7", "N/A"])("tells two people with the id %s apart by email", async (sid) => {
  const folder = exportOf(["Ada", sid, "a@x.invalid"], ["Bo", sid, "b@x.invalid"], ["Cy", "8", ""]);
  expect(await placesOf(folder)).toEqual({
    "a@x.invalid": ["Ada"],
    "b@x.invalid": ["Bo"],
    8: ["Cy"],
  });
});

it("waits for two people with one id and no email", async () => {
  expect(await placesOf(exportOf(["Ada", "7", ""], ["Bo", "7", ""]))).toEqual({
    Ada: ["Ada", "shared-id"],
    Bo: ["Bo", "shared-id"],
  });
});

it("keeps namesakes apart who have neither", async () => {
  const places = await placesOf(exportOf(["Ada", "", ""], ["Ada", "", ""]));
  expect(Object.keys(places)).toEqual(["submission_0-1", "submission_1-1"]);
});

it("gives no row to work whose id and email are different students'", async () => {
  const gradebook =
    "Student,ID,SIS Login ID,Section,Bingo (8)\nAda,7,a@x.invalid,A,\nBo,8,b@x.invalid,A,";
  expect(await placesOf(exportOf(["Ada", "8", "a@x.invalid"]), { gradebook })).toEqual({
    Ada_8: ["Ada", "unknown-owner"],
    7: ["none"],
    8: ["none"],
  });
});
