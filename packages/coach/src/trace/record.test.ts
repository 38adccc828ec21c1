import { expect, it } from "vitest";
import { recordCase } from "./record.ts";

function record(text, call = "f(2)", setup = "") {
  const code = `import { f } from "./src/a";\n${setup}\nexport const result = ${call};\n`;
  const leaveOut = ({ statements }) => statements.filter((one) => one.getText().startsWith("f("));
  const own = [{ path: "src/a.ts", text, leaveOut }];
  return recordCase(
    { silentCode: code, firstSeed: [1, []], files: {}, typed: [] },
    { own, given: [] },
  );
}

const inside = ({ steps }) => steps.filter(({ depth }) => depth > 0);
const variablesOf = ({ site, values }) =>
  Object.fromEntries(site.variables.map(({ name }, index) => [name, values[index]]));
const resultOf = ({ steps }) => variablesOf(steps.at(-1)).result;

it("records each line, with its variables and the output so far", async () => {
  const trace = await record(`export function f(n: number) {
    let sum = 0
    for (let i = 1; i <= n; i++)
      sum += i
    console.log(sum)
    return sum
  }
  f(NaN.a.b)`);
  const steps = inside(trace);
  expect(steps.map(({ site }) => site.line)).toEqual([2, 3, 4, 3, 4, 3, 5, 6, 6]);
  expect(variablesOf(steps[4])).toEqual({ n: "2", sum: "1", i: "2" });
  expect(steps.slice(-3).map(({ printed }) => printed)).toEqual([0, 2, 2]);
  expect([steps.at(-1).returned, trace.output, trace.fault]).toEqual(["3", "3\n", undefined]);
});

it.each([
  [
    "labels",
    "function f(n) { a: for (;;) { for (const k of [1]) if (n++ < 5) continue a; break; } return n; }",
    "6",
  ],
  [
    "else if",
    "function f(n) { if (n < 1) return 1; else if (n < 3) n = 7; else return; return n, n + 1 }",
    "8",
  ],
  [
    "a switch",
    "function f(n) { switch (n) { case 2: n++; default: { n *= 2 } } do n++; while (n < 9); return n }",
    "9",
  ],
  [
    "try",
    "function f(n) { try { throw n } catch (e) { return g(e) } finally { n = 0 } function g(m) { return m } }",
    "2",
  ],
  ["arrows", "const f = (n) => [n].map((m) => ({ m })).map(({ m }) => { return m * 2 })[0];", "4"],
  [
    "inheritance",
    "function f(n) { class A { constructor(public a) {} } class B extends A { constructor(private b) { super(b) } get c() { return this.a + this.b } } return new B(n).c }",
    "4",
  ],
  [
    "generators",
    "function f(n) { function* g() { while (n) yield n-- } return [...g()].length }",
    "2",
  ],
])("does not change what a program with %s does", async (_, code, result) => {
  const trace = await record(`export ${code}`);
  expect([resultOf(trace), trace.fault]).toEqual([result, undefined]);
  expect(inside(trace).length).toBeGreaterThan(1);
});

it("shows a class's fields, hidden ones too, and who called whom", async () => {
  const trace = await record(`let total = 5; const SIZE = 1;
  class A { static made = NaN; #rows = [[0, , 1]]; self = this; mark() {} }
  export function f(n) { new A().mark(); }`);
  const step = trace.steps.find(({ site }) => site.functionName === "A.mark");
  expect(trace.steps[step.caller].site.functionName).toBe("f");
  const variables = variablesOf(step);
  expect(Object.keys(variables)).toEqual(["total", "A.made", "this.#rows", "this.self"]);
  expect(variables["this.#rows"].entries[0][1].entries.map(([, item]) => item)).toEqual([
    "0",
    "undefined",
    "1",
  ]);
});

it.each([
  ["an index", "return rows[n][0];"],
  ["the start of a loop", "for (let at = rows[n].length; at > 0; at--);"],
  ["a helper's result", "last().marked = true;"],
])("ends at the line that throws over %s", async (_, line) => {
  const trace = await record(
    `export function f(n) {\nconst rows = [], last = () => rows[n];\n${line}\n}`,
  );
  expect(trace.steps.at(-1).site).toMatchObject({ line: 3, functionName: "f" });
  expect(trace.fault).toMatch(/^The program threw TypeError/);
});

it("shows no field of an object in static code", async () => {
  const trace = await record(
    "class A { name = 'a'; static g() {} }\nexport const f = () => A.g();",
  );
  expect(inside(trace).flatMap(({ site }) => site.variables)).toEqual([]);
});

it("cuts an endless loop short, even if the program catches errors", async () => {
  const trace = await record("export function f(n) { for (;;) try { n++ } catch {} }");
  expect([trace.isCut, trace.steps.length, trace.fault]).toEqual([true, 10_000, undefined]);
});

it("takes the call that crashes for the failing one", async () => {
  const trace = await record(
    "export function f(n) { while (n !== 1) n--; }",
    "f(2)",
    "f(20000);\nf(0);",
  );
  expect(variablesOf(trace.steps[trace.callAt + 1])).toEqual({ n: "0" });
});

it("reaches the failing call after a long setup", async () => {
  const trace = await record(
    "export function f(n) { while (n > 1) n--; return n }",
    "f(2)",
    "f(20000);",
  );
  expect([trace.skipsSetup, trace.isCut, resultOf(trace)]).toEqual([true, false, "1"]);
  expect(variablesOf(trace.steps[trace.callAt + 1])).toEqual({ n: "2" });
});
