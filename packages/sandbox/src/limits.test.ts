import { expect, it } from "vitest";
import { Program } from "./index.ts";
import { MAX_STEPS } from "./limits.ts";

const programOf = (text, limits) => new Program([{ path: "a.ts", text }], limits);
const call = (program, ...values) =>
  program.run({ seed: 1 }, (session) => session.load("a.ts").call("f", ...values));

it.each([
  "const a = []; for (;;) { try { a.push(new Array(1e5).fill(1)); } catch {} }",
  "try { new Float64Array(1e8); } catch {} return 1;",
  "try { for (const a = []; ; ) a.push('x'.repeat(1e6).split('y')); } finally { return 1; }",
])("stops a program that catches running out of memory: %s", async (body) => {
  await expect(call(programOf(`export function f() { ${body} }`))).rejects.toMatchObject({
    kind: "exhausted",
    message: expect.stringContaining("ran out of memory"),
  });
  expect(await call(programOf("export const f = () => 1;"))).toBe(1);
});

const SIEVE = `export function f(n: number) {
  const crossed = new Array(1_000_000).fill(false);
  for (let i = 2; ; i++) {
    if (crossed[i]) continue;
    if (--n === 0) return i;
    for (let j = 2 * i; j < crossed.length; j += i) crossed[j] = true;
  }
}`;

it("finds the 10,001st prime only with a raised limit", async () => {
  await expect(call(programOf(SIEVE), 10_001)).rejects.toThrow("step limit");
  expect(await call(programOf(SIEVE, { steps: MAX_STEPS }), 10_001)).toBe(104_743);
});

it("raises the limit on random values in proportion", async () => {
  const text = "export function f(n: number) { while (n--) Math.random(); return 1; }";
  const program = programOf(text, { steps: 4_000_000 });
  expect(await call(program, 100_000)).toBe(1);
  await expect(call(program, 100_001)).rejects.toThrow("random values");
});

it("lets a loop that met a raised limit finish a smaller case", async () => {
  const program = programOf("export function f(n: number) { while (n--); return 1; }", {
    steps: 3_000_000,
  });
  await expect(call(program, 1e9)).rejects.toThrow("step limit");
  expect(await call(program, 100_000)).toBe(1);
});

it("gives a browser's stack to the program that asks for it, and to no other", async () => {
  const text = "export function f(n: number): number { return n && 1 + f(n - 1); }";
  await expect(call(programOf(text, { hasBrowserStack: true }), 900)).rejects.toThrow("stack");
  expect(await call(programOf(text), 900)).toBe(900);
});
