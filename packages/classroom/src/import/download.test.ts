import { join } from "node:path";
import { makeZip } from "@bingo-kit/basics";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { importClass } from "./import-class.ts";

const ASSIGNMENT = { studentFiles: ["src/Bingo.ts"], starter: { "src/Bingo.ts": "" } };
/** Each file holds its own path, so a hand-in shows which one was taken. */
const filesOf = (paths) => Object.fromEntries(paths.map((path) => [path, `// ${path}`]));
const taken = ({ submission }) => submission?.files["src/Bingo.ts"].slice("// ".length);

function importOf(path, sheet) {
  const gradebook = sheet && join(temporaryFolder({ "g.csv": sheet }), "g.csv");
  return importClass(ASSIGNMENT, path, { out: "out", gradebook });
}

async function open(path, sheet) {
  const { platform, handIns, skipped } = await importOf(path, sheet);
  const students = handIns.map(
    (one) => `${one.id} | ${one.name}${one.late ? " | late" : ""} | ${taken(one) ?? "none"}`,
  );
  return {
    platform,
    students: students.sort(),
    skipped: skipped.map((entry) => entry.path).sort(),
  };
}

const canvasSheet = (...rows) =>
  `Student,ID,Section,Bingo (8)\n${rows.map((row) => `${row},A,\n`).join("")}`;
const zipped = (files) => join(temporaryFolder({ "a.zip": makeZip(files) }), "a.zip");

describe.each([
  ["a zip", zipped],
  ["a folder", temporaryFolder],
  [
    "a zip of its folder",
    (files) =>
      zipped(
        Object.fromEntries(Object.entries(files).map(([path, text]) => [`week 3/${path}`, text])),
      ),
  ],
])("as %s", (_, save) => {
  it("reads Canvas", async () => {
    const files = filesOf([
      "one_4711_88001_Bingo.ts",
      "one_4711_88009_Bingo-1.ts",
      "one_4711_88002_2_notes.txt",
      "two_2_LATE_4712_88003_work.zip",
      "三_4713_88004_Bingo.ts",
      "LATE_anon_x7Yz2_88005_Bingo.ts",
      "five_4715_link.html",
      "stray.txt",
    ]);
    expect(await open(save(files))).toEqual({
      platform: "Canvas",
      students: [
        "4711 | one | one_4711_88001_Bingo.ts",
        "4712 | two_2 | late | none",
        "4713 | 三 | 三_4713_88004_Bingo.ts",
        "4715 | five | none",
        "x7Yz2 | anon | late | LATE_anon_x7Yz2_88005_Bingo.ts",
      ],
      skipped: ["stray.txt"],
    });
  });

  it("reads Moodle's three layouts", async () => {
    const files = filesOf([
      "Student One_11_assignsubmission_file/src/Bingo.ts",
      "Student_Two_12_assignsubmission_file_/Bingo.ts",
      "Participant_13_assignsubmission_file_1_2_Bingo.ts",
      "Student Four_14_assignsubmission_onlinetext/onlinetext.html",
    ]);
    expect(await open(save(files))).toEqual({
      platform: "Moodle",
      students: [
        expect.stringMatching(/^11 \| Student One \| .*src\/Bingo\.ts/),
        expect.stringMatching(/^12 \| Student_Two \| .*Bingo\.ts/),
        expect.stringMatching(/^13 \| Participant \| .*1_2_Bingo\.ts/),
        "14 | Student Four | none",
      ],
      skipped: [],
    });
  });

  it("reads Blackboard, and takes the latest attempt", async () => {
    const files = {
      ...filesOf([
        "Lab_1_s_one_attempt_2026-03-09-20-03-00_old.ts",
        "Lab_1_s_one_attempt_2026-03-10-08-00-00_Bingo.ts",
        "Lab_1_two_attempt_2026-03-09-10-00-00_Bingo.ts",
      ]),
      "Lab_1_two_attempt_2026-03-09-10-00-00.txt": "Name: Student Two (two)\r\nAssignment: Lab_1",
    };
    const { platform, students, skipped } = await open(save(files));
    expect(platform).toBe("Blackboard");
    expect(students).toEqual([
      "s_one | s_one | Lab_1_s_one_attempt_2026-03-10-08-00-00_Bingo.ts",
      "two | Student Two | Lab_1_two_attempt_2026-03-09-10-00-00_Bingo.ts",
    ]);
    expect(skipped).toHaveLength(2);
  });

  it("reads Brightspace, where 12 AM comes before 8 AM and 1 PM after both", async () => {
    const files = filesOf([
      "21-900 - Student One - Mar 9, 2026 1259 AM - night.ts",
      "21-900 - Student One - Mar 9, 2026 103 PM - my - Bingo.ts",
      "21-900 - Student One - Mar 9, 2026 803 AM - morning.ts",
      "22-900 - Student Two- 1 April, 2026 803 PM/Bingo.ts",
      "22-900 - Student Two - Mar 30, 2026 803 PM/old.ts",
      "index.html",
    ]);
    const { platform, students, skipped } = await open(save(files));
    expect(platform).toBe("Brightspace");
    expect(students).toEqual([
      expect.stringMatching(/^21 \| Student One \| .*103 PM/),
      expect.stringMatching(/^22 \| Student Two \| .*1 April/),
    ]);
    expect(skipped).toHaveLength(4);
  });

  it("reads a plain folder", async () => {
    const files = filesOf(["lab_1_2_a/src/Bingo.ts", "b.zip", "list.pdf", ".DS_Store"]);
    expect(await open(save(files))).toEqual({
      platform: "plain folder",
      students: ["b | b | none", "lab_1_2_a | lab_1_2_a | lab_1_2_a/src/Bingo.ts"],
      skipped: [".DS_Store", "list.pdf"],
    });
  });
});

it("lets the roster settle which number is the id", async () => {
  const { students } = await open(
    zipped(filesOf(["user_77777_4711_88001_a.ts"])),
    canvasSheet("User 77777,4711"),
  );
  expect(students).toEqual(["4711 | User 77777 | user_77777_4711_88001_a.ts"]);
});

it("does not take zips with a date in their names for Canvas's", async () => {
  const { platform, students } = await open(zipped(filesOf(["a_2026_3_9.zip", "b_2026_3_9.zip"])));
  expect([platform, students.length]).toEqual(["plain folder", 2]);
});

it("does not take a class of one for a wrapper", async () => {
  const { students } = await open(zipped(filesOf(["a/src/Bingo.ts", "a/docs/x.md"])));
  expect(students).toEqual(["a | a | a/src/Bingo.ts"]);
});

it("lists a path that leads out of the zip", async () => {
  const { skipped } = await open(zipped(filesOf(["a/Bingo.ts", "../b/Bingo.ts", "/c/Bingo.ts"])));
  expect(skipped).toEqual(["../b/Bingo.ts", "/c/Bingo.ts"]);
});

it("refuses a download with no students", async () => {
  await expect(open(zipped(filesOf(["notes.txt"])))).rejects.toThrow(/a\.zip: no students' work/);
});

const LAYOUTS = {
  Canvas: (id) => `name${id}_${id}_${7000 + id}_`,
  Moodle: (id) => `Name ${id}_${id}_assignsubmission_file_`,
  Blackboard: (id) => `Lab_1_${id}_attempt_2026-03-09-10-00-00_`,
  Brightspace: (id) => `${id}-9 - Name ${id} - Mar 9, 2026 803 PM - `,
  "plain folder": (id) => `${id}/`,
};

it.each(Object.keys(LAYOUTS))(
  "lets no file name move work to another student in %s",
  async (platform) => {
    const lures = Object.values(LAYOUTS).flatMap((prefixOf) => prefixOf(101).replace("/", "_"));
    const pieces = [
      ...lures,
      "_",
      "101_",
      "7999_",
      "LATE_",
      "x_",
      "101_attempt_2027-01-01-00-00-00_",
      "anon_",
      " - ",
    ];
    const name = fc
      .array(fc.constantFrom(...pieces), { maxLength: 4 })
      .map((some) => some.join(""));
    const property = fc.asyncProperty(name, fc.boolean(), async (own, hasRoster) => {
      const paths = [
        `${LAYOUTS[platform](101)}Bingo.ts`,
        `${LAYOUTS[platform](105)}${own}Bingo.ts`,
      ];
      const sheet = hasRoster && platform === "Canvas" ? canvasSheet("A,101", "B,105") : undefined;
      const { handIns } = await importOf(zipped(filesOf(paths)), sheet);
      expect(handIns.map((one) => [one.id, one.late, taken(one)])).toEqual([
        ["101", false, paths[0]],
        ["105", false, paths[1]],
      ]);
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  },
);

it("lists a copy beside Canvas's exact name, and an archive that is no zip", async () => {
  const paths = ["a_1_11_Bingo.ts", "a_1_12_Bingo copy.ts", "a_1_13_more.tar.gz", "b_2_14_work.7z"];
  const [a, b] = (await importOf(zipped(filesOf(paths)))).handIns;
  expect(taken(a)).toBe(paths[0]);
  expect(a.submission.notes.filter(({ kind }) => kind === "doubt").map(({ text }) => text)).toEqual(
    [expect.stringContaining("more.tar.gz"), expect.stringContaining("Bingo copy.ts")],
  );
  expect(b.problem).toMatch(/work\.7z: .*use a zip/);
});

it("grades an earlier attempt when the last has no code, and says so", async () => {
  const paths = [
    "L_a_attempt_2026-03-09-10-00-00_Bingo.ts",
    "L_a_attempt_2026-03-10-10-00-00_essay.pdf",
  ];
  const [handIn] = (await importOf(zipped(filesOf(paths)))).handIns;
  expect([taken(handIn), handIn.time]).toEqual([paths[0], "2026-03-09T10:00:00"]);
  expect(handIn.submission.notes[0]).toMatchObject({
    kind: "doubt",
    text: expect.stringContaining("essay.pdf"),
  });
});

describe("a Moodle group's work", () => {
  const path = "Team A_12_assignsubmission_file/Bingo.ts";
  const rows =
    "Participant 11,Ada,Team_A,,20\nParticipant 12,Bo,Team B,,20\nParticipant 13,Cy,Team_A,,20\n";

  it.each([
    "Identifier,Full name,Group,Grade,Maximum Grade",
    "ID,Name,Gruppe,Bewertung,Bestwertung",
  ])("goes to its members under %s", async (header) => {
    const { students } = await open(zipped(filesOf([path])), `${header}\n${rows}`);
    expect(students).toEqual([`11 | Ada | ${path}`, "12 | Bo | none", `13 | Cy | ${path}`]);
  });

  it("goes to nobody when the worksheet has no groups", async () => {
    const sheet = `Identifier,Full name,Status,Grade,Maximum Grade\n${rows}`;
    const { students } = await open(zipped(filesOf([path])), sheet);
    expect(students).toEqual(
      expect.arrayContaining(["12 | Bo | none", `Team A_12 | Team A | ${path}`]),
    );
  });
});

it("matches Brightspace by number or by name, and never between namesakes", async () => {
  const names = ["1-9 - 0042 Ann Lee", "2-9 - Zoë Day", "3-9 - Ann Lee", "4-9 - Lee Kim"];
  const rows = ["#0042,Lee,Ann", "#0043,Lee,Ann", "#0044,Day,Zoe", "#0045,Lee,Kim"].map(
    (row) => `${row},,#\n`,
  );
  const { handIns } = await importOf(
    zipped(filesOf(names.map((name) => `${name} - Mar 9, 2026 803 PM - Bingo.ts`))),
    `OrgDefinedId,Last Name,First Name,Lab Points Grade,End-of-Line Indicator\n${rows.join("")}`,
  );
  expect(handIns.map(({ id, enrolled }) => [id, enrolled?.ids[0]])).toEqual([
    ["1", "#0042"],
    ["2", "#0044"],
    ["3", undefined],
    ["4", undefined],
    ["#0043", "#0043"],
    ["#0045", "#0045"],
  ]);
});

it("leaves out Canvas's Test Student", async () => {
  const sheet = canvasSheet("Ada,1", '"Student, Test",2');
  expect((await open(zipped(filesOf(["a_1_11_Bingo.ts"])), sheet)).students).toHaveLength(1);
});

it.each([
  ["anon_x7_11_Bingo.ts", /this download is anonymous/],
  ["A_1_assignsubmission_file/Bingo.ts", /from Canvas, but the download is from Moodle/],
  ["a_99_11_Bingo.ts", /none of the download's students/],
])("refuses %s with a Canvas gradebook", async (path, message) => {
  await expect(open(zipped(filesOf([path])), canvasSheet("Ada,1"))).rejects.toThrow(message);
});
