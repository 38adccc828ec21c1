import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { makeZip } from "@bingo-kit/basics";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { describe, expect, it } from "vitest";
import { readSubmission } from "./read-submission.ts";

const STUB = "export const stub = 0;\n";
const WORK = "// café – ok\nexport const work = 1;\n";
const ASSIGNMENT = {
  studentFiles: ["src/Bingo.ts"],
  starter: { "src/Bingo.ts": STUB, "src/main.ts": "main();\n" },
};
const TWO_FILES = {
  studentFiles: ["src/Bingo.ts", "src/Card.ts"],
  starter: { "src/Bingo.ts": STUB, "src/Card.ts": STUB },
};

const fromFolder = (files, assignment = ASSIGNMENT) =>
  readSubmission(assignment, temporaryFolder(files));
const fromFile = (name, content) =>
  readSubmission(ASSIGNMENT, join(temporaryFolder({ [name]: content }), name));
const notesOf = ({ notes }) => notes.map(({ text }) => text).join("\n");
const many = (count, path) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [path(n), ""]));

describe("work as it comes", () => {
  it("has no note for tidy work", async () => {
    expect(await fromFolder({ "src/Bingo.ts": WORK })).toEqual({
      files: { "src/Bingo.ts": WORK },
      notes: [],
    });
  });

  it.each([
    "Bingo.ts",
    "src/BINGO.TS",
    "My Project/src/Bingo.ts",
    "Bingo (1).ts",
    "Bingo-2.ts",
    "Bingo - Copy.ts",
    "Bingo.ts.txt",
    "Bingo-0f8fad5b-d9cb-469f-a165-70867728950e.ts",
    "homework.ts",
  ])("finds %s in a folder, a zip and a zip in a zip", async (path) => {
    const files = { [path]: WORK, "__MACOSX/._Bingo.ts": "x", "node_modules/a/Bingo.ts": "x" };
    for (const submission of [
      await fromFolder(files),
      await fromFile("work.zip", makeZip(files)),
      await fromFile("outer.zip", makeZip({ "inner.zip": makeZip(files) })),
    ]) {
      expect(submission.files).toEqual({ "src/Bingo.ts": WORK });
      expect(notesOf(submission)).toContain(`${path} as src/Bingo.ts`);
      expect(notesOf(submission)).toContain("node_modules");
    }
  });

  it.each([
    ["CRLF", WORK.replaceAll("\n", "\r\n")],
    ["a byte order mark", `\ufeff${WORK}`],
    ["UTF-16", Buffer.from(`\ufeff${WORK}`, "utf16le")],
  ])("reads a lone file saved with %s", async (_, content) => {
    expect((await fromFile("Bingo.ts", content)).files).toEqual({ "src/Bingo.ts": WORK });
  });

  it("takes code that has other bytes than UTF-8, with a note", async () => {
    const submission = await fromFile("Bingo.ts", Buffer.from(WORK.replace("–", "\x96"), "latin1"));
    expect(submission.files).toEqual({ "src/Bingo.ts": WORK.replace(/[é–]/g, "\ufffd") });
    expect(notesOf(submission)).toContain("bytes that are not UTF-8");
  });

  it("refuses UTF-16 that does not say what it is, which would score 0", async () => {
    await expect(fromFile("Bingo.ts", Buffer.from(WORK, "utf16le"))).rejects.toThrow(/as UTF-8/);
  });

  it("reads backslashes in a zip as folders", async () => {
    const { files } = await fromFile("work.zip", makeZip({ "work\\src\\Bingo.ts": WORK }));
    expect(files).toEqual({ "src/Bingo.ts": WORK });
  });

  it("prefers work to an untouched starter", async () => {
    const { files } = await fromFolder({ "src/Bingo.ts": STUB, "Bingo (1).ts": WORK });
    expect(files).toEqual({ "src/Bingo.ts": WORK });
  });

  const OLD = `${WORK}// old`;
  it.each([
    ["grid/src/Bingo.ts", undefined, { "src/Bingo.ts": STUB, "grid/src/Bingo.ts": WORK }],
    ["src/Bingo.ts", undefined, { "src/Bingo.ts": WORK, "old/src/Bingo.ts": OLD }],
    ["a/src/Bingo.ts", "b/c/src/Bingo.ts", { "a/src/Bingo.ts": WORK, "b/c/src/Bingo.ts": OLD }],
    ["src/Bingo.ts", "src/MyBingo.ts", { "src/Bingo.ts": WORK, "src/MyBingo.ts": OLD }],
    [
      "a.zip/src/Bingo.ts",
      "Bingo.ts",
      { "Bingo.ts": OLD, "a.zip": makeZip({ "src/Bingo.ts": WORK }) },
    ],
    ["Bingo.ts", "a.zip", { "Bingo.ts": WORK, "a.zip": "damaged" }],
  ])("takes %s, and has doubts about %s", async (_, rival, handedIn) => {
    const { files, notes } = await fromFolder(handedIn);
    expect(files).toEqual({ "src/Bingo.ts": WORK });
    expect(notes.filter(({ kind }) => kind === "doubt").map(({ text }) => text)).toEqual(
      rival ? [expect.stringContaining(`ignored ${rival}`)] : [],
    );
  });

  it("takes a file of types that needs no import", async () => {
    const { files } = await fromFolder({
      "src/Bingo.ts": "export let card: Card;",
      "src/types.d.ts": "type Card = number[][];",
      "src/scratch.ts": "type Unused = 1;",
    });
    expect(Object.keys(files)).toEqual(["src/Bingo.ts", "src/types.d.ts"]);
  });

  it("takes imported helpers, and notes a changed given file", async () => {
    const submission = await fromFolder({
      "src/Bingo.ts": 'import "./lib/box.js";',
      "src/lib/Box.ts": WORK,
      "src/scratch.ts": WORK,
      "src/main.ts": "changed();",
    });
    expect(Object.keys(submission.files)).toEqual(["src/Bingo.ts", "src/lib/box.ts"]);
    expect(notesOf(submission)).toContain("the checks use the given src/main.ts");
  });

  it("does not take a file for a missing helper of its own name", async () => {
    const { files } = await fromFolder({ "src/Bingo.ts": 'import "./a/Bingo";' });
    expect(Object.keys(files)).toEqual(["src/Bingo.ts"]);
  });

  it("comes to an end when two files import each other from missing folders", async () => {
    const { files } = await fromFolder({
      "src/Bingo.ts": 'import "./a/help";',
      "src/help.ts": 'import "./b/Bingo";',
    });
    expect(Object.keys(files)).toEqual(["src/Bingo.ts", "src/a/help.ts", "src/a/b/Bingo.ts"]);
  });

  it("grades what is there when one file is missing", async () => {
    const { notes } = await fromFolder({ "src/Card.ts": WORK }, TWO_FILES);
    expect(notes).toEqual([{ kind: "doubt", text: "src/Bingo.ts is missing" }]);
  });
});

describe("refusals", () => {
  const nested = (depth) =>
    makeZip(depth === 0 ? { "Bingo.ts": WORK } : { "a.zip": nested(depth - 1) });

  it.each([
    [/Bingo \(1\)\.ts and Bingo-2\.ts/, { "Bingo (1).ts": WORK, "Bingo-2.ts": `${WORK}1` }],
    [/Java/, { "Bingo.java": "class Bingo {}" }],
    [/essay\.pdf/, { "essay.pdf": "%PDF" }],
    [/src\/Bingo\.ts/, {}],
    [/too large; the limit is 250 kB/, { "Bingo.ts": " ".repeat(30_000_000) }],
    [/too many files; the limit is 2000/, many(2001, (n) => `${n}.txt`)],
    [/folders are nested too deeply/, { [`${"a/".repeat(20)}Bingo.ts`]: WORK }],
    [/zips are nested too deeply/, { "a.zip": nested(3) }],
    [/leads outside the zip/, { "../Bingo.ts": WORK }],
  ])("says %s", async (message, files) => {
    await expect(fromFile("work.zip", makeZip(files))).rejects.toThrow(message);
  });

  it("names a damaged zip", async () => {
    const half = makeZip({ "Bingo.ts": WORK }).slice(0, 60);
    await expect(fromFile("work.zip", half)).rejects.toThrow(/work\.zip: this is not a zip/);
  });

  it("does not count node_modules against the limit", async () => {
    const files = { "Bingo.ts": WORK, ...many(2500, (n) => `node_modules/${n}.js`) };
    expect((await fromFile("work.zip", makeZip(files))).files).toEqual({ "src/Bingo.ts": WORK });
  });

  it("follows no link and no import out of the submission", async () => {
    const text = 'import "../../secret"; import "./link/secret";';
    const folder = temporaryFolder({ "secret.ts": WORK, "work/src/Bingo.ts": text });
    symlinkSync(folder, join(folder, "work/src/link"), "junction");
    const submission = await readSubmission(ASSIGNMENT, join(folder, "work"));
    expect(submission.files).toEqual({ "src/Bingo.ts": text });
    expect(notesOf(submission)).toContain("links are not followed");
  });
});
