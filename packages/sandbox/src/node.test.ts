// Ordinary programs, run on Node and in the sandbox.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, it } from "vitest";
import { Program } from "./index.ts";

const LINES = ["Zoë", "", "7"];
const open = (module = "readline", name = "rl") =>
  `const ${name} = require("${module}").createInterface({ input: process.stdin, output: process.stdout });`;
const SLEEP = "const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));";

/** With `calls`, the code is a module, and those of its functions are called in turn. */
function inSandbox(code, calls = []) {
  let output = "";
  const options = { seed: 1, onPrint: (text) => (output += text), onRemark: expect.unreachable };
  return new Program([{ path: "a.ts", text: code }]).run(options, (session) => {
    session.provideInput(LINES.join("\n"));
    try {
      const module = session.load("a.ts");
      for (const name of calls) module.call(name);
    } catch (error) {
      if (error.kind !== "exit") throw error;
    }
    return output;
  });
}

/** Each line is typed in answer to a prompt, unless the program has none. */
async function onNode(code, calls = []) {
  const caller = `(async () => { ${calls.map((name) => `await ${name}();`).join("")} })();`;
  const script = `${code.replaceAll("export ", "")}\n${caller}`;
  const env = { ...process.env, FORCE_COLOR: undefined };
  const { stdin, stdout } = spawn(process.execPath, ["-e", script], { env });
  const lines = LINES.map((line) => `${line}\n`);
  stdin.on("error", () => undefined);
  if (!code.includes('? "')) stdin.end(lines.join(""));
  let output = "";
  let quiet = undefined;
  stdout.setEncoding("utf8").on("data", (chunk) => {
    output += chunk;
    // Node waits for as long as its input is open.
    if (/\]\n$/.test(output)) stdin.end();
    clearTimeout(quiet);
    quiet = setTimeout(() => stdin.end(), 2000);
    if (!chunk.endsWith("? ")) return;
    if (lines.length > 0) stdin.write(lines.shift());
    else stdin.end();
  });
  await once(stdout, "close");
  return output;
}

async function expectAgreement(code, calls) {
  const expected = await onNode(code, calls);
  expect(expected).not.toBe("");
  expect(await inSandbox(code, calls)).toBe(expected);
}

it("clones each kind of value", () =>
  expectAgreement(`const cells = new Int16Array([1, -2, 3]);
    const ring = new Map();
    ring.set("self", ring);
    const copy = structuredClone({ cells, rest: cells.subarray(1), ring, word: /b+/gi, gaps: new Array(3) });
    copy.cells[1] = 9;
    console.log(copy.cells instanceof Int16Array, copy.cells.join(), copy.rest.join(), cells.join());
    console.log(copy.word.test("aBb"), String(copy.word), copy.gaps.length);
    console.log(copy.ring.get("self") === copy.ring, copy.ring === ring);
    console.log(structuredClone(Buffer.from("ab")).toString());`));

it("turns bytes into text", () =>
  expectAgreement(`const bytes = Buffer.from("\\uFEFFZoë");
    for (const encoding of [undefined, "UTF-8", "latin1", "ascii"]) console.log(bytes.toString(encoding));
    console.log(new TextDecoder().decode(bytes), Buffer.concat([bytes, bytes], 9).length);
    bytes.slice(3)[0] = 74;
    console.log(bytes.toString("utf8", 3), bytes.indexOf(74), Buffer.alloc(2, 65).toString());`));

it.each([
  ['Buffer.from("a").toString("base64")', "the encoding base64"],
  ['Buffer.from("61", "hex")', "Buffer.from with hex"],
  ['require("fs").readFileSync(0, "utf16le")', "the encoding utf16le"],
  ['new TextDecoder("utf-16le")', "the encoding utf-16le"],
  ["Buffer.from([200]).toString()", "reading bytes that are not whole UTF-8 characters"],
  ['Buffer.from("a").includes("a")', "Buffer.includes of anything but a number"],
  ['Buffer.byteLength("a")', "Buffer.byteLength"],
  ['structuredClone(new Error("a"))', "structuredClone of Error values"],
])("says what it lacks for %s, even if the error is caught", async (code, name) => {
  const remarks = [];
  const program = new Program([{ path: "a.ts", text: `try { ${code}; } catch {}` }]);
  await program.run({ seed: 1, onRemark: (remark) => remarks.push(remark) }, (session) => {
    session.provideInput("typed");
    session.load("a.ts");
  });
  expect(remarks).toEqual([{ kind: "lacking", name }]);
});

it("empties an array that has gaps by setting its length", () =>
  expectAgreement(`const used = [], box = { length: 3 };
    for (let ball = 75; ball > 0; ball -= 2) used[ball] = true;
    console.log(used.length = 4, box.length = 1, Object.keys(used), box);`));

describe("the keyboard", () => {
  it.each([
    `${open()} rl.question("a? ", (a) => rl.question("b? ", (b) => { console.log([a, b]); rl.close(); }));`,
    `${open("node:readline")} rl.on("close", () => console.log("bye"));
     const ask = () => rl.question("a? ", (a) => { console.log(a.length); ask(); }); ask();`,
    `${open("node:readline/promises")} async function main() {
       for (let line; (line = await rl.question("a? ")) !== "7"; ) console.log(line); rl.close(); } main();`,
    `${open()} rl.setPrompt("a? "); rl.on("line", (line) => { console.log(line); rl.prompt(); }); rl.prompt();`,
    `${open()} const all = []; rl.on("line", (line) => all.push(line)).on("close", () => console.log(all));`,
    `${open()} (async () => { for await (const line of rl) console.log("<" + line); console.log("end"); })();`,
    `${open()} ${SLEEP} (async () => { for await (const line of rl) { await sleep(5); console.log("<" + line); } })();`,
    `${open()} (async () => { for await (const line of rl) { console.log(line); break; } rl.close(); })();`,
    `${open()} const lines = rl[Symbol.asyncIterator]();
     (async () => { for (let i = 0; i < 4; i++) console.log((await lines.next()).value); })();`,
    `require("readline").createInterface(process.stdin).on("line", (line) => console.log(line.length));`,
    `const rl = require("readline").createInterface(process.stdin, process.stdout);
     rl.question("a? ", (a) => { console.log([a]); rl.close(); });`,
    `console.log(require("fs").readFileSync(process.stdin.fd, "utf8").split("\\n"));`,
    `${open()} rl.question("a? ", {}, (a) => { console.log(a); rl.close(); });`,
    `${open()} rl.on("close", () => console.log("bye")); rl.question("a? ", (a) => console.log([a]));`,
    `${open()} rl.on("close", () => console.log("bye"));`,
    `${open()} ${open("readline", "other")}
     rl.on("line", (line) => console.log(1, line)); other.on("line", (line) => { console.log(2, line); ask(); });
     const ask = () => process.stdout.write("a? "); ask();`,
    `${open("readline", "unused")} ${open()} rl.question("a? ", (a) => { console.log(a); rl.close(); });`,
    `const ask = () => new Promise((resolve) => { ${open()} rl.question("a? ", (a) => { rl.close(); resolve(a); }); });
     (async () => console.log(await ask(), await ask(), await ask()))();`,
    `${open()} rl.question("a", (a) => console.log(1, a)); rl.question("b", (b) => console.log(2, b));`,
    `${open()} rl.once("line", function (line) { console.log(line); this.close(); });`,
    `${open("readline/promises")} rl.close(); rl.question("a").catch((error) => console.log(error.code));`,
    `${open()} const guard = setTimeout(() => { console.log("too slow"); process.exit(1); }, 60000);
     rl.question("a? ", (a) => { clearTimeout(guard); console.log(a); rl.close(); });`,
    `${open("readline/promises")} ${SLEEP} rl.on("close", () => console.log("bye")); (async () => {
       console.log(await rl.question("a? ")); await sleep(80); console.log(await rl.question("b? ")); rl.close(); })();`,
    `${open()} const spinner = setInterval(() => {}, 1);
     rl.question("a? ", (a) => { clearInterval(spinner); console.log(a); rl.close(); });`,
  ])("agrees with Node on %s", (code) => expectAgreement(code));

  const LISTENING = `${open()} let waiting; rl.on("line", (line) => waiting?.(line));
    const next = () => new Promise((resolve) => { process.stdout.write("a? "); waiting = resolve; });`;

  it.each([
    [
      `${LISTENING} export async function f() { console.log(await next(), await next()); rl.close(); }`,
      ["f"],
    ],
    [
      `${LISTENING} export async function f() { console.log(await next()); } export function g() { rl.close(); }`,
      ["f", "f", "g"],
    ],
    [
      `${LISTENING} rl.on("close", () => process.exit()); export function f() { waiting = console.log; }`.replace(
        'a? "',
        '"',
      ),
      ["f"],
    ],
    [
      `${open()} rl.on("close", () => console.log("bye")); export function g() { rl.close(); }
      export const f = () => new Promise((resolve) => rl.question("a? ", (a) => resolve(console.log(a))));`,
      ["f", "f", "g"],
    ],
    [
      `${open()} export async function f() { rl.on("line", console.log).on("close", () => console.log("bye")); }`,
      ["f"],
    ],
    [
      `const guard = setTimeout(() => process.exit(1), 60000);
      export function f() { console.log("called"); } export function g() { clearTimeout(guard); console.log("again"); }`,
      ["f", "g"],
    ],
  ])("agrees with Node on the module %s", expectAgreement);
});

describe("timers", () => {
  it.each([
    `setTimeout(() => console.log("late"), 90); setTimeout(() => console.log("soon"), 10); console.log("now");`,
    `for (const name of "abc") setTimeout(console.log, 5, name, 1);`,
    `let n = 3; const id = setInterval((word) => { console.log(word, n); if (--n === 0) clearInterval(id); }, 5, "at");`,
    `setTimeout(() => console.log("timer")); queueMicrotask(() => console.log("task")); Promise.resolve("job").then(console.log);`,
    `setTimeout(() => { console.log(1); Promise.resolve(2).then(console.log); }, 5); setTimeout(console.log, 5, 3);`,
    `setTimeout(() => { setTimeout(console.log, 0, "timeout"); setImmediate(console.log, "immediate"); });`,
    `const { setTimeout: wait } = require("node:timers/promises");
     Promise.race([wait(80, "slow"), wait(5, "quick")]).then(console.log);`,
    `(async () => { let n = 0; for await (const word of require("timers/promises").setInterval(5, "tick")) { console.log(word); if (++n > 1) break; } })();`,
    `setInterval(() => console.log("never"), 60000).unref(); clearTimeout(+setTimeout(console.log, 5, "cleared")); clearTimeout(undefined); console.log("end");`,
    `${SLEEP} const start = Date.now(); sleep(100).then(() => console.log(Date.now() - start >= 95));`,
    `let sum = 0; for (let i = 0; i < 2000; i++) setTimeout(() => (sum += i), i / 100); setTimeout(() => console.log(sum), 90);`,
  ])("agrees with Node on %s", (code) => expectAgreement(code));

  it("stops an interval that is never cleared", async () => {
    await expect(inSandbox("setInterval(() => {}, 1000);")).rejects.toThrow("step limit");
  });
});

it.each([
  `${open()} rl.question("", () => { throw new Error("late"); });`,
  `${open("readline/promises")} async function main() { await rl.question(""); throw new Error("late"); } void main();`,
  `async function loop() { await 0; throw new Error("late"); } function start() { loop(); } start();`,
  `setTimeout(() => { throw new Error("late"); });`,
  `setTimeout(async () => { throw new Error("late"); });`,
])("reports the error of %s, which no caller catches", async (code) => {
  await expect(inSandbox(code)).rejects.toThrow("threw Error: late");
});

describe("assert", () => {
  /** `show` is what is printed of an error. */
  const trying = (calls, show) => `const assert = require("node:assert");
    class Card { n = 1; }
    const bad = () => { throw new RangeError("too much"); };
    const cycle = () => { const a = {}; a.self = a; return a; };
    (async () => { ${calls.map((call) => `try { await ${call}; console.log(${JSON.stringify(call)}, "holds"); } catch (error) { console.log(${JSON.stringify(call)}, ${show}); }`).join("\n")} })();`;

  it("holds and fails where Node's does", () => {
    const pairs = [
      "[1], ['1']",
      "NaN, NaN",
      "0, -0",
      "null, undefined",
      "{ n: 1 }, new Card()",
      "[], {}",
      "{ a: undefined }, {}",
      "{ a: 1, b: 2 }, { b: 2, a: 1 }",
      "[, 1], [undefined, 1]",
      "[1], 1",
      "new Error('a'), new Error('b')",
      "new Error('a'), new Error('a')",
      "new Error('a'), new TypeError('a')",
      "new Date(1), new Date(2)",
      "new Date(1), new Date(1)",
      "/a/g, /a/",
      "cycle(), cycle()",
      "new Set([[1], 2]), new Set([2, [1]])",
      "new Set([1]), new Set(['1'])",
      "new Map([[1, 2]]), new Map([[1, 3]])",
      "new Uint8Array([1]), new Uint8Array([2])",
      "Object.create(null), {}",
      "new Number(1), new Number(2)",
    ];
    const matchers = [
      "RangeError",
      "TypeError",
      "Error",
      "Card",
      "/much/",
      "/little/",
      "{ message: 'too much' }",
      "{ message: /little/ }",
      "{ name: 'RangeError', code: 1 }",
      "new RangeError('too much')",
      "new Error('too much')",
      "() => true",
      "() => 1",
      "'a message'",
    ];
    const calls = [
      ...["equal", "deepEqual", "notDeepEqual", "deepStrictEqual", "strict.deepEqual"].flatMap(
        (name) => pairs.map((pair) => `assert.${name}(${pair})`),
      ),
      ...matchers.flatMap((matcher) => [
        `assert.throws(bad, ${matcher})`,
        `assert.rejects(async () => bad(), ${matcher})`,
      ]),
      "assert.doesNotThrow(bad, TypeError)",
      "assert.rejects(bad)",
      "assert.throws(5)",
      "assert(0)",
      "assert.match(5, /5/)",
      "assert.doesNotReject(Promise.resolve())",
    ];
    return expectAgreement(trying(calls, "error.name"));
  });

  it("fails with Node's words", () => {
    const calls = [
      "assert.equal(1, 2)",
      "assert.notEqual(1, '1')",
      "assert.strictEqual(1, '1')",
      "assert.notStrictEqual(1, 1)",
      "assert.ok(false, 'mine')",
      "assert.equal(1, 2, new TypeError('mine'))",
      "assert.fail()",
      "assert.match('a', /b/)",
      "assert.throws(() => 1)",
      "assert.throws(() => 1, RangeError, 'mine')",
      "assert.throws(bad, /little/)",
      "assert.doesNotThrow(bad)",
      "assert.rejects(Promise.resolve())",
      "assert.doesNotReject(async () => bad())",
    ];
    return expectAgreement(
      trying(calls, "String(error), error.code, error instanceof assert.AssertionError"),
    );
  });

  it("shows the objects that differ", async () => {
    const code = `require("assert").deepStrictEqual({ a: [1] }, { a: [2] });`;
    await expect(inSandbox(code)).rejects.toThrow("+ { a: [ 1 ] }\n- { a: [ 2 ] }");
  });
});
