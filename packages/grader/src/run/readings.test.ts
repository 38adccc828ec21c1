// A kindness never lowers a score.
import { Fault, Program } from "@bingo-kit/sandbox";
import fc from "fast-check";
import { expect, it } from "vitest";
import { expectEqual, task } from "../checks.ts";
import { gradeSubmission } from "./grade.ts";
import { Stages } from "./stages.ts";

const NAMES = ["first", "second", "third"];
const DECLARATIONS = `let count = 0;
const table: number[] = [];
function bump() { count++; }
class Setup { static fill() { table.push(1); } }
export function first() { return count; }
export function second() { return table.length; }
export function third() { table.push(first()); return first() + second(); }`;

/** Each might be set-up, or might only try the program out. */
const LINES = [
  "bump();",
  "Setup.fill();",
  "third();",
  "console.log(third());",
  "console.log(count++);",
  "count = first() + 1;",
  "for (let n = 0; n < 2; n++) { bump(); second(); }",
  "if (first() === 0) Setup.fill();",
  "void [1].forEach(() => table.push(second()));",
  "globalThis.setUp = bump(); first();",
];

/** What each function gives when the program is run as written. */
function asWritten(text) {
  return new Program([{ path: "src/a.ts", text }]).run({ seed: 1 }, (session) =>
    NAMES.map((name) => {
      session.restart();
      return session.load("src/a.ts").call(name);
    }),
  );
}

/** The last check puts in a stand-in, which is wrong for most programs. */
function grade(text, expected, askedFor = NAMES) {
  const rows = NAMES.map((name, at) => [
    name,
    2 ** at,
    name,
    ({ program }) => {
      const module = program.load("src/a.ts");
      if (name === "third") module.replace("first", () => 1);
      expectEqual(name, module.call(name), expected[at]);
    },
  ]);
  const assignment = { starter: {}, studentFiles: [], manual: [], mistakes: {} };
  const prepared = { assignment, givenFiles: [], askedFor, checks: task(1, rows) };
  const job = { submission: { files: { "src/a.ts": text }, notes: [] }, seed: 1 };
  const stages = new Stages({ findings: [], interruptions: [] }, () => undefined);
  return gradeSubmission(prepared, job, stages);
}

it("gives every program at least what it scores as written", async () => {
  const lines = fc.array(fc.constantFrom(...LINES), { minLength: 1, maxLength: 4 });
  const offsets = fc.tuple(...NAMES.map(() => fc.constantFrom(0, 0, 1)));
  const property = fc.asyncProperty(lines, offsets, async (chosen, off) => {
    const text = [DECLARATIONS, ...chosen].join("\n");
    const expected = (await asWritten(text)).map((value, at) => value + off[at]);
    const earned = off.reduce((sum, one, at) => sum + (one === 0 ? 2 ** at : 0), 0);
    expect((await grade(text, expected)).score).toBeGreaterThanOrEqual(earned);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

it("gains points by leaving out code that spoils the load", async () => {
  const text = `${DECLARATIONS}\nconsole.log(first(), null.length);`;
  await expect(asWritten(text)).rejects.toThrow(Fault);
  expect(await grade(text, [0, 0, 2])).toMatchObject({
    score: 7,
    noteDetails: expect.arrayContaining([expect.objectContaining({ kind: "left-out" })]),
  });
});

it("takes a name that is one slip away, unless there are two", async () => {
  const slipped = DECLARATIONS.replaceAll("second", "secnod");
  expect((await grade(slipped, [0, 0, 2])).score).toBe(7);
  expect((await grade(`${slipped}\nexport function secon() {}`, [0, 0, 2])).score).toBe(5);
});
