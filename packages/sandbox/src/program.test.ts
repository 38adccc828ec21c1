import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { Fault, Handle, Program } from "./index.ts";

function run(text, body, { others = {} } = {}) {
  const files = Object.entries({ "src/a.ts": text, ...others });
  const program = new Program(files.map(([path, text]) => ({ path, text })));
  return program.run({ seed: 1 }, (session) => body(session.load("src/a.ts"), session));
}

const callF = (module) => module.call("f");
const resultOf = (text, options) => run(text, callF, options);
const faultOf = (text, options) =>
  resultOf(text, options).then(
    () => expect.unreachable("the program should have failed"),
    (error) => (expect(error).toBeInstanceOf(Fault), error),
  );

describe("handles", () => {
  const CLASSES = `
    export class Card { #n: number; constructor(n: number) { this.#n = n; } get() { return this.#n; } }
    export class Player { constructor(private cards: Card[]) {} getCards() { return [...this.cards]; } }
    export const echo = (value: unknown) => value;
    export const clear = (rows: number[][]) => { rows[0] = [0]; };`;

  it("drives objects that hold each other, and keeps their identity", () =>
    run(CLASSES, (module) => {
      const card = module.construct("Card", 7);
      const [returned] = module.construct("Player", [card]).call("getCards");
      expect(returned).toBeInstanceOf(Handle);
      expect(returned).toBe(card);
      expect(
        card.callEach([
          ["get", []],
          ["get", []],
        ]),
      ).toEqual([7, 7]);
    }));

  it("names the method that a list of calls does not find", () =>
    run(CLASSES, (module) => {
      const calls = [
        ["get", []],
        ["mark", [1]],
      ];
      expect(() => module.construct("Card", 7).callEach(calls)).toThrow("Card has no method mark");
    }));

  it("makes a list of calls after one with a value that cannot cross", () =>
    run(CLASSES, (module) => {
      expect(() => module.callEach([["echo", [() => 1]]])).toThrow("cannot enter the sandbox");
      expect(module.callEach([["echo", [1]]])).toEqual([1]);
    }));

  it("keeps what JSON would lose", () =>
    run(CLASSES, (module) => {
      const value = [NaN, undefined, -0, Infinity, null, "\u0000é\ud800", { $: "handle", id: 0 }];
      expect(module.call("echo", value)).toEqual(value);
    }));

  it("sees changes made in place", () =>
    run(CLASSES, (module, session) => {
      const rows = session.store([[1], [2]]);
      module.call("clear", rows);
      expect(rows.read()).toEqual([[0], [2]]);
    }));

  it("waits for a promise, and lets a check look inside at each prompt", () =>
    run(
      `import { readSync } from "fs";
       export let asked = 0;
       export async function f() {
         await new Promise((resolve) => setTimeout(resolve, 5000));
         do console.log("again?", ++asked); while (readSync(0, Buffer.alloc(9)) > 0);
         return "done";
       }`,
      (module, session) => {
        const seen = [];
        session.provideInput(() => {
          seen.push([module.get("asked"), session.takeOutput()]);
          return seen.length < 2 ? "y" : undefined;
        });
        expect(module.call("f")).toBe("done");
        expect(seen).toEqual([
          [1, "again? 1\n"],
          [2, "again? 2\n"],
        ]);
      },
    ));
});

describe("a fresh start", () => {
  it("forgets all that an earlier program did", async () => {
    const probe = `export const f = () => [[1].includes(1), typeof leak, Math.random(), Date.now()];`;
    const before = await resultOf(probe);
    await faultOf(`export function f() {
      globalThis.leak = []; Array.prototype.includes = () => false; Math.random(); Date.now();
      for (;;) leak.push("x".repeat(1e5) + leak.length);
    }`);
    expect(await resultOf(probe)).toEqual(before);
    expect(before.slice(0, 2)).toEqual([true, "undefined"]);
  });

  it("runs something aside, and leaves the program and its handles as they were", () =>
    run(
      "let calls = 0; export const f = () => (console.log(++calls), calls);",
      (module, session) => {
        module.call("f");
        const twice = (other) => [1, 2].map(() => other.load("src/a.ts").call("f"));
        expect(session.aside(twice)).toEqual([1, 2]);
        expect([session.takeOutput(), module.call("f")]).toEqual(["1\n", 2]);
      },
    ));

  it("carries values faithfully after the built-ins were replaced", async () => {
    const text = `export function f() {
      JSON.stringify = JSON.parse = Array.isArray = Object.keys = () => "100";
      String.prototype.concat = Object.prototype.toJSON = Array.prototype.map = Array.prototype.push = () => 100;
      Array.prototype[Symbol.iterator] = Array.prototype.indexOf = undefined;
      return [[1, 2], { a: "b" }];
    }`;
    expect(await resultOf(text)).toEqual([[1, 2], { a: "b" }]);
  });
});

describe("limits", () => {
  it.each([
    ["a bare loop", "while (true) {}", "endless", "step limit"],
    [
      "a loop inside try",
      "for (;;) { try { for (let i = 0; i < 9; i++); } catch {} }",
      "endless",
      "step limit",
    ],
    ["a loop around join", "for (const a = []; ; a.join()) a.push(1);", "endless", "step limit"],
    [
      "a loop around includes",
      "for (const a = []; !a.includes(0); ) a.push(1);",
      "endless",
      "step limit",
    ],
    ["a counter that is undone", "for (let i = 0; i < 5; i++) i--;", "endless", "step limit"],
    ["a counter that is reset", "for (let i = 0; i < 5; i++) [i] = [0];", "endless", "step limit"],
    ["a loop around spread", "for (let a = []; ; ) a = [...a, 1];", "endless", "step limit"],
    ["endless drawing", "do {} while (Math.random() < 1);", "endless", "random values"],
    ["endless printing", "for (;;) console.log('x'.repeat(99));", "endless", "printing"],
    ["recursion", "f();", "exhausted", "stack"],
    [
      "memory growth",
      "for (const a = []; ; ) a.push(new Float64Array(1e5));",
      "exhausted",
      "memory",
    ],
    ["process.exit", "try { process.exit(0); } catch {}", "exit", "process.exit"],
    ["a thrown error", "throw new RangeError('no');", "threw", "f threw RangeError: no"],
    ["writing a file", "fs.writeFileSync('x', '');", "threw", "fs.writeFileSync is not available"],
    ["an unknown module", "execSync('ls');", "threw", "child_process is not available"],
  ])("says what happened and where for %s", async (_, statement, kind, words) => {
    const imports = `import * as fs from "node:fs"; import { execSync } from "child_process";`;
    const fault = await faultOf(
      `${imports}\ninterface Gap {}\n\nexport function f() {\n${statement}\n}`,
    );
    expect(fault).toMatchObject({ kind, message: expect.stringContaining(words) });
    expect(fault.places[0]).toEqual({ path: "src/a.ts", line: 5, text: statement });
  });

  it.each([
    ["an async loop", "export async function f() { for (;;) await 0; }", "endless"],
    ["a chain of jobs", "export function f() { Promise.resolve().then(f); }", "endless"],
    ["a promise that hangs", "export const f = () => new Promise(() => {});", "exhausted"],
    ["native recursion", "export const f = () => JSON.parse('['.repeat(1e6));", "exhausted"],
  ])("stops %s, and then works as before", async (_, text, kind) => {
    expect((await faultOf(text)).kind).toBe(kind);
    expect(await resultOf("export const f = () => 1;")).toBe(1);
  });
});

describe("loading", () => {
  it.each(["./B", "./b.js", "./b.ts"])("resolves %s", async (specifier) => {
    const others = { "src/b.ts": "export const f = () => 2;" };
    expect(await resultOf(`export { f } from "${specifier}";`, { others })).toBe(2);
  });

  it.each([
    ["export const f = (;", "Expression expected", 1],
    ["let a;\nlet a;\nexport {};", "redefinition", 2],
  ])("gives the line of a syntax error", async (text, words, line) => {
    const fault = await faultOf(text);
    expect(fault).toMatchObject({ kind: "unloadable", message: expect.stringContaining(words) });
    expect(fault.places[0].line).toBe(line);
  });

  it("keeps labelled loops working", async () => {
    const text = `export function f() {
      let n = 0; a: for (let i = 0; i < 300; i++) for (;;) { n++; continue a; } return n;
    }`;
    expect(await resultOf(text)).toBe(300);
  });

  it("reads the files that it was given, however they are named, and no others", async () => {
    const text = `import fs, { readFileSync } from "fs"; import * as path from "node:path";
      import { fileURLToPath } from "node:url";
      const __dirname = path.dirname(fileURLToPath(import.meta.url));
      export const f = () => [
        fs.readFileSync("./in.txt").toString(),
        readFileSync(path.join(__dirname, "..", "in.txt"), { encoding: "utf8" }),
        readFileSync(new URL("../in.txt", import.meta.url), "utf8"),
        fs.existsSync(${JSON.stringify(import.meta.filename)}),
        typeof readFileSync("in.txt", ""),
      ];`;
    expect(await resultOf(text, { others: { "in.txt": "é" } })).toEqual([
      "é",
      "é",
      "é",
      false,
      "object",
    ]);
  });
});

it("streams what is printed, and still has it after a fault", async () => {
  const text = 'export function f() { console.log("before", [1]); for (;;); }';
  const heard = [];
  const options = { seed: 1, onPrint: (piece) => heard.push(piece) };
  const kept = await new Program([{ path: "a.ts", text }]).run(options, (session) => {
    expect(() => session.load("a.ts").call("f")).toThrow("did not finish");
    return session.takeOutput();
  });
  expect([heard, kept]).toEqual([["before [ 1 ]\n"], "before [ 1 ]\n"]);
});

it.each([
  ["a loop", "for (;;);"],
  ["slow recursion", "const g = (n) => n && g(n - 1) + g(n - 1); g(60);"],
  ["endless recursion", "const g = () => g(); g();"],
  ["the memory limit", 'const all = []; const g = () => all.push("x".repeat(4e6)) + g(); g();'],
  ["an exit", "process.exit(1);"],
])("keeps every print that was made before %s", (_, ending) =>
  run(
    `export function f() { for (let i = 0; i < 1000; i++) console.log(i); ${ending} }`,
    (module, session) => {
      expect(() => module.call("f")).toThrow(Fault);
      expect(session.takeOutput()).toBe(Array.from({ length: 1000 }, (_, i) => `${i}\n`).join(""));
    },
  ),
);

it("prints as Node does", async () => {
  const statements = `
    class Card { rows = [[1, 2], [3, 4]]; #hidden = 1; }
    const loop = { name: "a" }; loop.self = loop;
    console.log("a", 1, 0, -0, 1.5, true, null, undefined, 10n, ["b"], { c: new Array(3) });
    console.log("%s has %d%%", "Ann", 5, "more"); console.log("100%"); console.log();
    console.log(Array.from({ length: 45 }, (_, i) => i * 3));
    console.log(new Card(), new Map([[1, new Set([2])]]), loop, new Date(0), function named() {});
    console.table([[12, "X"], [3, 4]]);
    console.table([{ a: [1, 2, 3, 4], b: { x: 1, y: 2, z: 3 } }, [1], 5]); console.table("text");
    console.table([{ a: 1, b: 2 }], ["b"]); console.table(new Map([[1, "a"]])); console.table(new Set([1]));
    console.count(); console.count("a"); console.count(); console.dir({ a: "b" });
    console.group("group"); console.log("inside"); console.groupEnd();
    console.error("not output"); process.stdout.write("no newline");
    console.log(structuredClone({ a: [[1]], b: new Set([1]) }));`;
  const env = { ...process.env, FORCE_COLOR: undefined };
  const onNode = spawnSync(process.execPath, ["-e", statements], { encoding: "utf8", env }).stdout;
  const inSandbox = await run(`export function f() { ${statements} }`, (module, session) => {
    module.call("f");
    return session.takeOutput();
  });
  expect(inSandbox).toContain("Ann has 5% more");
  expect(inSandbox).toBe(onNode);
});
