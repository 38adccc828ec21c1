import { Program } from "@bingo-kit/sandbox";
import { expect, it } from "vitest";
import { CheckRunner } from "./check-runner.ts";
import { block, fail } from "./failure.ts";

const SOURCE = `let calls = 0;
export const counts = () => ++calls;
export function throws() { throw new Error("here"); }
export function callsThrows() { throws(); }
export function throwsElsewhere() { throw new Error("there"); }
export function loops() { for (;;); }
export function callsLoops() { loops(); }
export class Thing { usesAbsent() { this.absent(); } }`;

const module = ({ program }) => program.load("a.ts");
const thing = (context) => module(context).construct("Thing");
const ACTIONS = {
  passes: () => undefined,
  fails: () => fail("wrong"),
  blocks: () => block("not yet", "0"),
  breaks: () => null.oops,
  lacksMethod: (context) => thing(context).call("absent"),
  usesAbsent: (context) => thing(context).call("usesAbsent"),
  lacksFile: ({ program }) => program.load("b.ts"),
};
const INTERRUPTIONS = {
  timesOut: { cause: "time", call: { activity: "f", places: [] }, output: "" },
  killsWorker: { cause: "crash" },
};

function newRunner() {
  const program = new Program([{ path: "a.ts", text: SOURCE }]);
  const code = { trees: [], problems: [], findSuspicions: () => [] };
  return new CheckRunner({ assignment: { mistakes: {} }, program, code, options: { seed: 1 } });
}

/** Each check is written as "<task> <what it does> [index of the check that it needs]". */
async function judgeAll(checks) {
  const runner = newRunner();
  const findings = [];
  for (const [index, text] of checks.entries()) {
    const [task, action, ...needs] = text.split(" ");
    const run = ACTIONS[action] ?? ((context) => module(context).call(action));
    const check = {
      id: String(index),
      task: Number(task),
      title: action,
      needs: needs[0] === "any" ? "any" : needs,
      run,
    };
    findings.push(await runner.judge(check, findings, INTERRUPTIONS[action]));
  }
  return findings.map(({ verdict: { status, message = "", backstop } }) =>
    [status, /^Fix (task \d|"\w+")/.exec(message)?.[0], backstop && "by the clock"]
      .filter(Boolean)
      .join(": "),
  );
}

it.each([
  ["a wrong result blocks nothing", ["1 fails", "2 throws 0"], ["failed", "failed"]],
  ["a check may block itself", ["1 blocks"], ["blocked"]],
  ["the task to fix is worked out", ["3 fails", "4 blocks"], ["failed", "blocked: Fix task 3"]],
  [
    "any earlier crash in the same place blocks",
    ["1 throws", "2 loops any", "3 callsLoops any", "4 callsThrows any", "5 throwsElsewhere any"],
    ["failed", "failed", "blocked: Fix task 2", "blocked: Fix task 1", "failed"],
  ],
  ["a broken check is our fault", ["1 breaks", "1 killsWorker"], ["error", "error"]],
  ["the same throw blocks", ["1 throws", "2 callsThrows 0"], ["failed", "blocked: Fix task 1"]],
  ["only what is needed blocks", ["1 throws", "2 callsThrows"], ["failed", "failed"]],
  ["another throw does not", ["1 throws", "2 throwsElsewhere 0"], ["failed", "failed"]],
  ["a crash stops no working caller", ["1 throws", "2 passes 0"], ["failed", "passed"]],
  ["an endless loop blocks", ["1 loops", "2 callsLoops 0"], ["failed", "blocked: Fix task 1"]],
  [
    "a missing method blocks",
    ["1 lacksMethod", "2 usesAbsent 0"],
    ["blocked", "blocked: Fix task 1"],
  ],
  ["a missing file explains no loop", ["1 lacksFile", "2 loops 0"], ["blocked", "failed"]],
  [
    "a block is passed on",
    ["1 throws", "2 callsThrows 0", "3 callsThrows 1"],
    ["failed", "blocked: Fix task 1", "blocked: Fix task 1"],
  ],
  [
    "a time-out skips its task and what needs it",
    ["1 timesOut", "1 passes", "2 passes 0", "2 passes"],
    ["failed: by the clock", 'blocked: Fix "timesOut"', "blocked: Fix task 1", "passed"],
  ],
  [
    "a time-out is not hidden behind an earlier crash",
    ["1 loops", "2 timesOut 0"],
    ["failed", "blocked: Fix task 1: by the clock"],
  ],
])("%s", async (_, checks, expected) => {
  expect(await judgeAll(checks)).toEqual(expected);
});

it("observes once, on a program of its own, and leaves the check's handles working", async () => {
  const runner = newRunner();
  const seen = [];
  const observe = (context) => [seen.length, module(context).call("counts")];
  function run(context) {
    const own = module(context);
    seen.push([own.call("counts"), context.once(observe), own.call("counts")]);
  }
  await runner.judge({ task: 1, run }, []);
  await runner.judge({ task: 1, run: (context) => run(context) }, []);
  expect(seen).toEqual([
    [1, [0, 1], 2],
    [1, [0, 1], 2],
  ]);
});
