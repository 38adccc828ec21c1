// A class's totals follow from the download and the people's files alone, or they wait.
import { existsSync, rmSync } from "node:fs";
import { GraderPool } from "@bingo-kit/grader/node";
import { RIGHT, WRONG } from "@bingo-kit/testing/example";
import fc from "fast-check";
import { afterAll, expect, it, vi } from "vitest";
import { Desk } from "./desk.ts";
import { BROKEN, Course, WORDS } from "./testing/course.ts";

/** A kill is a write that never happens, and nothing after it. */
const life = vi.hoisted(() => ({ writesLeft: Infinity }));
vi.mock("node:fs", async (original) => {
  const fs = await original();
  const renameSync = (...paths) => {
    if (life.writesLeft-- <= 0) throw new Error("killed");
    fs.renameSync(...paths);
  };
  return { ...fs, renameSync };
});

const real = new GraderPool();
afterAll(() => real.close());
const known = new Map();
const remembering = (method) => (assignment, work) => {
  const key = JSON.stringify([method, work]);
  return known.get(key) ?? known.set(key, real[method](assignment, work)).get(key);
};
const grader = { threads: 1, grade: remembering("grade"), listChecks: remembering("listChecks") };

const PEOPLES_FILES = ["marks.csv", "policy.yaml", "rubric.yaml", "marks", "fixes"];
const KIT_FILES = ["results.json", "history", "store/reports", "store/written", "feedback"];
const one = (...choices) => fc.constantFrom(...choices);
const step = fc.record({
  kind: one(
    "run",
    "resubmit",
    "item",
    "fix",
    "fix",
    "unfix",
    "by hand",
    "type",
    "sync",
    "lose",
    "write",
  ),
  id: one("a", "b"),
  marker: one("Ada", "Bo"),
  text: one(RIGHT, WRONG, BROKEN),
  number: fc.nat(4),
  killedAfter: one(Infinity, Infinity, Infinity, 0, 1, 2, 4),
});

/** Ada marks in the instructor's folder, and Bo in a copy that is synced now and then. */
async function take({ kind, id, marker, text, number }, course, desks) {
  const save = async (change) => {
    const { work, fix } = (await desks[marker].view(id)).one.student;
    await desks[marker].save({ id, work, replaces: fix, ...change });
  };
  const sync = (from, to, name) =>
    existsSync(course.path(`${from}/${name}`)) && course.copy(`${from}/${name}`, `${to}/${name}`);
  const actions = {
    run: () => course.grade("Ada"),
    resubmit: () => course.write(`in/${id}/words.ts`, `${text}\n// ${number}`),
    item: () => save({ kind: "items", give: number > 0 ? ["style"] : [], takeBack: ["style"] }),
    // A fix says which work it was made for, so that the test can tell.
    fix: async () => {
      const { work } = (await desks[marker].view(id)).one.student;
      await save({
        kind: "fix",
        files: { [WORDS]: `${text}\n// for ${work}` },
        deduction: { points: 5, reason: `for ${work}` },
      });
    },
    unfix: () => save({ kind: "fix", files: {} }),
    "by hand": () => course.write(`Ada/fixes/${id}/${WORDS}`, text),
    type: () =>
      course.write("Ada/marks.csv", `id,late_penalty,override,comment\n${id},${number},,\n`),
    sync: () =>
      marker === "Bo"
        ? sync("Bo", "Ada", "marks/bo.json")
        : ["store", "marks/ada.json", "history"].map((name) => sync("Ada", "Bo", name)),
    lose: () =>
      rmSync(course.path(`${marker}/${KIT_FILES[number]}`), { recursive: true, force: true }),
    write: () => desks[marker].write(),
  };
  await actions[kind]();
}

it("gives the totals of a fresh calculation after any runs, desks, syncs, losses and kills", () =>
  fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 20 }), async (steps) => {
      const course = new Course(grader, { "in/a/words.ts": BROKEN, "in/b/words.ts": WRONG });
      await course.grade("Ada");
      course.copy("Ada", "Bo");
      const desks = Object.fromEntries(
        ["Ada", "Bo"].map((marker) => [
          marker,
          new Desk({ folder: course.path(marker), marker }, grader),
        ]),
      );
      for (const next of steps) {
        life.writesLeft = next.killedAfter;
        await take(next, course, desks).catch((error) => expect(error.message).toContain("killed"));
        life.writesLeft = Infinity;
      }

      const { students } = (await course.grade("Ada")).results;
      for (const name of PEOPLES_FILES)
        if (existsSync(course.path(`Ada/${name}`))) course.copy(`Ada/${name}`, `fresh/${name}`);
      const fresh = await course.totals("fresh");
      for (const [at, { id, total, work, marking }] of students.entries()) {
        const { student, fix } = (await desks.Ada.view(id)).one;
        expect([student.total, total ?? fresh[at]]).toEqual([total, fresh[at]]);
        expect(/for \w+$/.exec(fix?.[WORDS])?.[0]).toBe(marking?.reason);
        expect(marking?.reason ?? `for ${work}`).toBe(`for ${work}`);
      }
    }),
    { seed: 24, numRuns: 40 },
  ));
