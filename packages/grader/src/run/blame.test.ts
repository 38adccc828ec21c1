import { Program } from "@bingo-kit/sandbox";
import { expect, it } from "vitest";
import { expectEqual, task } from "../checks.ts";
import { Blame } from "./blame.ts";
import { CheckRunner } from "./check-runner.ts";
import { Stages } from "./stages.ts";

const file = ({ program }) => program.load("a.ts");
const TWO = { name: "two", task: 1, putInPlace: (context) => file(context).stage("two", () => 2) };

function askFour(context) {
  file(context);
  context.program.restart();
  return file(context).call("four");
}

function expectFour(context) {
  const four = context.once(askFour);
  expectEqual("four()", four, 4, four === 6 ? "too-many" : undefined);
}

const CHECKS = [
  ...task(1, [["two", 1, "two", (context) => expectEqual("two()", file(context).call("two"), 2)]]),
  ...task(2, [["four", 1, "four", expectFour]], { uses: [TWO] }),
];

/** The verdict on `four`, which calls `two`. */
async function verdictOn(two, four, interruptions = []) {
  const text = `let calls = 0;
    export function two() { ${two} }
    export function four() { ${four} }`;
  const runner = new CheckRunner({
    assignment: { mistakes: { "too-many": { hint: "Too many?" } } },
    program: new Program([{ path: "a.ts", text }]),
    code: { trees: [], problems: [], findSuspicions: () => [] },
    options: { seed: 1 },
  });
  const blame = new Blame(runner, new Stages({ findings: [], interruptions }, () => undefined));
  const findings = [];
  for (const check of CHECKS) findings.push(await blame.judge(check, findings));
  return findings[1].verdict;
}

it.each(["return 3;", "throw new Error('Task 1: write two');", "for (;;);"])(
  "passes a right caller of { %s }, and says with what help",
  async (two) => {
    const verdict = await verdictOn(two, "return two() + two();");
    expect(verdict).toEqual({ status: "passed", helpedBy: ["two"] });
  },
);

it("helps a caller that met the time limit", async () => {
  const timeouts = [0, 1].map((stage) => ({ stage, cause: "time", output: "" }));
  const verdict = await verdictOn("return 2;", "return two() + two();", timeouts);
  expect(verdict).toEqual({ status: "passed", helpedBy: ["two"], backstop: true });
});

it("lets a staged function change its argument, and print in its turn", async () => {
  const text = `export function fill(list) {}
    export function main() { const list = [0]; console.log("a"); fill(list); console.log(list); }`;
  const output = await new Program([{ path: "a.ts", text }]).run({ seed: 1 }, (program) => {
    function fill(list) {
      list.set("0", 7);
      program.print("b");
    }
    program.load("a.ts").stage("fill", fill, { getsHandles: true });
    program.load("a.ts").call("main");
    return program.takeOutput();
  });
  expect(output).toBe("a\nb\n[ 7 ]\n");
});

it("gives no help to a check that passes as written", async () => {
  expect(await verdictOn("return 3;", "return two() + 1;")).toEqual({ status: "passed" });
});

it("charges a mistake that its own task missed", async () => {
  const verdict = await verdictOn("return 2 + calls++;", "return two() + two();");
  expect(verdict.status).toBe("failed");
});

it("shows the failure as written, and names only a mistake that both runs show", async () => {
  const verdict = await verdictOn("return 5;", "return two() + 1;");
  expect(verdict.message).toContain("6");
  expect(verdict.mistake).toBeUndefined();
  expect((await verdictOn("return 5;", "return 6;")).mistake).toBe("too-many");
});

it("says so when mending the earlier crash will not be enough", async () => {
  const { status, message } = await verdictOn("throw new Error('oops');", "return two();");
  expect(status).toBe("blocked");
  expect(message).toMatch(/^Fix task 1 first[^]*also fails with help in place of your two/);
});
