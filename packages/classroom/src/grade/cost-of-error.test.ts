import { expect, it } from "vitest";
import { tasksLostForOneReason } from "./cost-of-error.ts";

const STUB = 'throw new Error("Task 1");';
const at = (line, text = "code") => [{ path: "a.ts", line, text }];
const failed = (outcome, more = {}) => ({
  status: "failed",
  failure: { outcome, places: [], ...more },
});
const blocked = (places) => ({ status: "blocked", failure: { outcome: "Fix that first", places } });

it.each([
  ["one wrong result", [failed("got 40"), failed("got 40"), blocked([])], [1]],
  ["one crash", [failed("threw", { places: at(3) }), blocked(at(3))], [1]],
  ["no output", [failed("no rows", { output: "" }), failed("no header", { output: "" })], [1]],
  ["two wrong results", [failed("got 1"), failed("got 2")], []],
  ["two crashes", [failed("threw", { places: at(3) }), blocked(at(4))], []],
  ["a check that passes", [failed("got 40"), failed("got 40"), { status: "passed" }], []],
  ["a task of one check", [failed("got 40")], []],
  ["an unwritten task", [failed("threw", { places: at(1, STUB) }), blocked(at(1, STUB))], []],
])("lists the right tasks for %s", (_, checks, tasks) => {
  const report = { checks: checks.map((check) => ({ task: 1, ...check })) };
  expect(tasksLostForOneReason(report, { starter: { "a.ts": STUB } })).toEqual(tasks);
});
