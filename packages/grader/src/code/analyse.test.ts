import { HABITS } from "@bingo-kit/coach/habits";
import { describe, expect, it } from "vitest";
import { analyse } from "./analyse.ts";

const analysed = (text) =>
  analyse(
    [
      { path: "src/a.ts", text },
      { path: "src/b.ts", text: "class Card {}" },
    ],
    [],
  );

/** Where a line is put. One that opens a block gets an ending. */
const ending = (line) => (line.endsWith("{") ? "throw new Error();\n}" : "");
const FRAMES = {
  file: (line) => `export {};\n${line}\n${ending(line)}`,
  class: (line) => `export class A {\n${line}\n${ending(line)}\nsize = 1;\nstatic made = 0;\n}`,
  method: (line) =>
    `export class A {\nname = "";\nstatic made = 0;\nf(xs: number[], s: string, n: number): void {\nconst fixed = 1 as number;\n${line}\n${ending(line)}\n}\n}`,
};

const WRITTEN = {
  file: [
    ["public class Bingo {", "export class Bingo {"],
    [
      "public static int[][] fill(String path, int size) {",
      "export function fill(path: string, size: number): number[][] {",
    ],
    ["void show(int[] row) throws IOException {", "function show(row: number[]): void {"],
    ["function twice(int n) {", "function twice(n: number) {"],
    ["final int SIZE = 5;", "const SIZE: number = 5;"],
    ["# a comment", "// a comment"],
  ],
  class: [
    [
      "private int[][] numbers = new int[5][5];",
      "private numbers: number[][] = Array.from({ length: 5 }, () => new Array(5).fill(0));",
    ],
    ['private String name = "";', 'private name: string = "";'],
    [
      "private final ArrayList<Integer> picks = new ArrayList<>();",
      "private readonly picks: number[] = [];",
    ],
    ['let name: string = "";', 'private name: string = "";'],
    [
      "public boolean isMarked(int row, int column) {",
      "public isMarked(row: number, column: number): boolean {",
    ],
    ["public A(String name) {", "constructor(name: string) {"],
    ["function getName(): string {", "getName(): string {"],
  ],
  method: [
    ["int sum = 0;", "let sum: number = 0;"],
    ["int[] row = {1, 2, 3};", "let row: number[] = [1, 2, 3];"],
    ["boolean[] seen = new boolean[76];", "let seen: boolean[] = new Array(76).fill(false);"],
    [
      "int ball = (int) (Math.random() * 75) + 1;",
      "let ball: number = Math.trunc(Math.random() * 75) + 1;",
    ],
    ["for (int i = 0; i < s.length(); i++) {", "for (let i = 0; i < s.length; i++) {"],
    ["for (int x : xs) {", "for (const x of xs) {"],
    ["for (let i in range(5)) {", "for (let i = 0; i < 5; i++) {"],
    ["try {} catch (Exception e) {", "try {} catch (e) {"],
    ["if (n > 1) {} elif (n > 0) {", "if (n > 1) {} else if (n > 0) {"],
    ["if n > 1 {", "if (n > 1) {"],
    [
      'if (n > 1 and n < 5 or s === "this and that") {',
      'if (n > 1 && n < 5 || s === "this and that") {',
    ],
    ["if (not n === 1) {", "if (!(n === 1)) {"],
    ["if (n not in xs) {", "if (!xs.includes(n)) {"],
    ['throw new IllegalArgumentException("no");', 'throw new Error("no");'],
    ["let found = True, none = None;", "let found = true, none = null;"],
    ["s = self.name;", "s = this.name;"],
    ["let total: int = 0;", "let total: number = 0;"],
    ["let words: List<String> = [];", "let words: string[] = [];"],
    ['System.out.println("int x = 1");', 'console.log("int x = 1");'],
    ["System.out.print(xs[0]);", "process.stdout.write(String(xs[0]));"],
    ["print(str(n) + len(xs));", "console.log(String(n) + xs.length);"],
    ["n = Integer.parseInt(s) + int(s) + float(s);", "n = parseInt(s) + parseInt(s) + Number(s);"],
    ["s = String.valueOf(n);", "s = String(n);"],
    ["n = xs.length() + xs.size();", "n = xs.length + xs.length;"],
    ["xs.append(xs.get(0));", "xs.push(xs[0]);"],
    ["xs.add(1);", "xs.push(1);"],
    ["if (xs.contains(n) && !xs.isEmpty()) {", "if (xs.includes(n) && xs.length > 0) {"],
    ['if (!s.equals("X")) {', 'if (s !== "X") {'],
    ["s = s.strip() + s.upper();", "s = s.trim() + s.toUpperCase();"],
    ['console.log(“Picks: ” + xs.join(" "));', 'console.log("Picks: " + xs.join(" "));'],
    ["n = n – 1;", "n = n - 1;"],
    ["if (fixed = 0) {", "if (fixed === 0) {"],
    ["if (xs[0] === xs[1] === xs[2] === 0) {", "if (xs[0] === 0 && xs[1] === 0 && xs[2] === 0) {"],
    ["if (1 <= n <= 15) {", "if (1 <= n && n <= 15) {"],
    ['s = " ".join(xs);', 's = xs.join(" ");'],
    ['s = String.join(" ", xs);', 's = xs.join(" ");'],
    ["for (const int x : xs) {", "for (const x of xs) {"],
    ["s = name + made;", "s = this.name + A.made;"],
  ],
};

const inFrame = (frame, line) => FRAMES[frame](line).replace(/(class Bingo \{\n)throw.*/, "$1");

describe.each(Object.keys(FRAMES))("in a %s", (frame) => {
  it.each(WRITTEN[frame])("mends %s", (wrong, right) => {
    expect(analysed(inFrame(frame, wrong)).problems[0].advice.write).toBe(right);
    expect(analysed(inFrame(frame, right)).typeErrors).toEqual([]);
  });
});

it("has applied every line that the table can write", () => {
  const said = Object.entries(WRITTEN).flatMap(([frame, rows]) =>
    rows.map(([wrong]) => analysed(inFrame(frame, wrong)).problems[0].advice?.say),
  );
  const wrapper = analysed("export const f = (s: String): string => s;").problems[0].advice;
  expect(wrapper.write).toBe("export const f = (s: string): string => s;");
  const untried = HABITS.filter(
    ({ say, write }) => write && ![...said, wrapper.say].join().includes(say),
  );
  expect(untried).toEqual([]);
});

it.each([
  [
    "function f(a: number) {\n  if (a) {\n    a++; // }\n  return '}';\n}\n",
    /:2 .*\n.*\{ on line 2/,
  ],
  ["class A {\n  f() {\n    return 1;\n\n  g() {}\n}\n", /\{ on line 2/],
  ["console.log((1);", /more \( than \)/],
  ["let a = 1, b = 2;\nif (a === 0 && b = 0) a++;", /=== compares/],
  ["const f = () => 1;\nif (f === 2) f();", /Add \( and \)/],
  ["for (const n in [1]) n.toFixed();", /for\.\.\.of/],
  ["for (const n in [1]) if (n === 0) break;", /for\.\.\.of/],
  ["let sum = 0;\nfor (const n in [1]) sum -= n;", /for\.\.\.of/],
  ["const row = [0] * 5;", /fill\(0\)/],
  ["const isBad = Number('x') === NaN;", /Number\.isNaN/],
  ['const n: number = "3";', /Number\(\.\.\.\)/],
  ['import { Card } from "./b";\nnew Card();', /File 'src\/b\.ts' is not a module/],
  ["def twice(n):\n  return n", /function name\(/],
  ["for i in range(5):\n  print(i)", /for \(let i = 0/],
  ["let n = 1;\nif n > 0:\n  n--", /needs \{ and \}/],
  ["do {\n  let answer = 1;\n} while (answer === 1);", /Declare answer before `do`/],
  ["for (const cell of [1]) cell = 0;", /copy of the item/],
  ["class R { next() { return 1; } }\nR.next();", /each object[^]*Write: new R\(\)\.next\(\);$/],
  ["class C { n = 1; get() { return this.n; } }\nC.get();", /each object.*`new`\.$/],
  ["class A {\n  n: number;\n  A(n: number) { this.n = n; }\n}", /must be called `constructor`/],
  ["class A { A(n: number) {} }\nnew A(1);", /must be called `constructor`/],
  ["class A { get getName() { return 1; } }\nnew A().getName();", /getter, not a method/],
  [
    "let a = 1;\nif (a === a === 0) a++;\nif (a === a === 1) a++;",
    /&& between[^]*The same goes for line 3\.$/,
  ],
])("explains %j", (text, words) => {
  expect(analysed(text).typeErrors[0]).toMatch(words);
});

it.each([
  "const n: boolean = [1];",
  "const seen = new Set<number>();\nseen.add(1, 2).ad;",
  'const s: number = "a and b".length + [];',
  "function len(n: number) { return n; }\nlen([]);",
])("writes no line for %j", (text) => {
  expect(analysed(text).problems.flatMap(({ advice }) => advice?.write ?? [])).toEqual([]);
});

it.each([
  ["if (n = 0) n++;", /=== compares/],
  ["if (n in xs) n++;", /`includes` tests its values/],
  ["xs[0] == 0;", /single =/],
  ["n = xs[-1];", /no negative indexes/],
  ["const rows = new Array(5).fill([]);", /very same array/],
  ["while (n > 0); { n--; }", /; straight after/],
])("suspects %s, which has no error", (line, words) => {
  const code = analysed(FRAMES.method(line));
  expect([code.typeErrors, code.findSuspicions()]).toMatchObject([
    [],
    [{ within: "f", say: expect.stringMatching(words) }],
  ]);
});

it("does not suspect what only looks alike", () => {
  const line = 'if ("a" in { a: 1 }) xs.fill(0); while ((n = xs.pop() ?? 0) > 0);';
  expect(analysed(FRAMES.method(line)).findSuspicions()).toEqual([]);
});

it.each([
  ['import { EOL } from "os"; export const end: string = EOL;', []],
  ['import { EOL } from "node:os"; export const end: number = EOL;', [2322]],
  ["export const rows = [1].flatMap((row) => row).toSpliced(0, 1);", []],
  ['process.stdin.on("data", (chunk) => chunk);', []],
  ["class Event {}", [2300]],
  ["export const timer = setTimeout(() => 1, 1) as number;", [2352]],
])("judges %s by Node's own types", (text, codes) => {
  expect(analysed(text).problems.map(({ code }) => code)).toEqual(codes);
});
