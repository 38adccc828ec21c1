import { join } from "node:path";
import { makeZip } from "@bingo-kit/archive";
import { temporaryFolder } from "@bingo-kit/files/testing";
import { describe, expect, it } from "vitest";
import { openDownload } from "./download.ts";

const filesOf = (paths) => Object.fromEntries(paths.map((path) => [path, ""]));

async function open(path, roster = []) {
  const { platform, works, skipped, close } = await openDownload(path, "out", new Set(roster));
  close();
  const students = works.map(({ id, name, late, entries }) => {
    const paths = entries.filter(({ kind }) => kind === "file").map((entry) => entry.path);
    return `${id} | ${name}${late ? " | late" : ""} | ${paths.join(", ")}`;
  });
  return {
    platform,
    students: students.sort(),
    skipped: skipped.map((entry) => entry.path).sort(),
  };
}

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
      "三_3_4713_88004_Bingo.ts",
      "LATE_anon_x7Yz2_88005_Bingo.ts",
      "five_4715_link.html",
      "stray.txt",
    ]);
    expect(await open(save(files))).toEqual({
      platform: "Canvas",
      students: [
        expect.stringMatching(/^4711 \| one \| (?=.*Bingo-1\.ts)(?=.*2_notes\.txt)/),
        "4712 | two_2 | late | work.zip",
        "4713 | 三_3 | Bingo.ts",
        "4715 | five | link.html",
        "x7Yz2 | anon | late | Bingo.ts",
      ],
      skipped: ["one_4711_88001_Bingo.ts", "stray.txt"],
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
        "11 | Student One | src/Bingo.ts",
        "12 | Student_Two | Bingo.ts",
        "13 | Participant | 1_2_Bingo.ts",
        "14 | Student Four | onlinetext.html",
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
    expect(students).toEqual(["s_one | s_one | Bingo.ts", "two | Student Two | Bingo.ts"]);
    expect(skipped).toHaveLength(2);
  });

  it("reads Brightspace, where 12 AM comes before 8 AM and 1 PM after both", async () => {
    const files = filesOf([
      "21-900 - Student One - Mar 9, 2026 1259 AM - night.ts",
      "21-900 - Student One - Mar 9, 2026 103 PM - my - Bingo.ts",
      "21-900 - Student One - Mar 9, 2026 803 AM - morning.ts",
      "22-900 - Student Two - Apr 1, 2026 803 PM/Bingo.ts",
      "22-900 - Student Two - Mar 30, 2026 803 PM/old.ts",
      "index.html",
    ]);
    const { platform, students, skipped } = await open(save(files));
    expect(platform).toBe("Brightspace");
    expect(students).toEqual(["21 | Student One | my - Bingo.ts", "22 | Student Two | Bingo.ts"]);
    expect(skipped).toHaveLength(4);
  });

  it("reads a plain folder", async () => {
    const files = filesOf(["lab_1_2_a/src/Bingo.ts", "b.zip", "list.pdf", ".DS_Store"]);
    expect(await open(save(files))).toEqual({
      platform: "plain folder",
      students: ["b | b | b.zip", "lab_1_2_a | lab_1_2_a | src/Bingo.ts"],
      skipped: [".DS_Store", "list.pdf"],
    });
  });
});

it("lets the roster settle which number is the id", async () => {
  const { students } = await open(zipped(filesOf(["user_77777_4711_88001_a.ts"])), ["4711"]);
  expect(students).toEqual(["4711 | user_77777 | a.ts"]);
});

it("does not take zips with a date in their names for Canvas's", async () => {
  const { platform, students } = await open(zipped(filesOf(["a_2026_3_9.zip", "b_2026_3_9.zip"])));
  expect([platform, students.length]).toEqual(["plain folder", 2]);
});

it("does not take a class of one for a wrapper", async () => {
  const { students } = await open(zipped(filesOf(["a/src/Bingo.ts", "a/docs/x.md"])));
  expect(students).toEqual(["a | a | src/Bingo.ts, docs/x.md"]);
});

it("lists a path that leads out of the zip", async () => {
  const { skipped } = await open(zipped(filesOf(["a/Bingo.ts", "../b/Bingo.ts", "/c/Bingo.ts"])));
  expect(skipped).toEqual(["../b/Bingo.ts", "/c/Bingo.ts"]);
});

it("refuses a download with no students", async () => {
  await expect(open(zipped(filesOf(["notes.txt"])))).rejects.toThrow(/a\.zip: no students' work/);
});
