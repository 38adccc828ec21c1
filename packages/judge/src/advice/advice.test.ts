import { expect, it } from "vitest";
import { analyse } from "./analyse.ts";

it.each([
  ["function f(a: number) {\n  if (a) {\n    a++; // }\n  return '}';\n}\n", "{ on line 2"],
  ["class A {\n  f() {\n    return 1;\n\n  g() {}\n}\n", "{ on line 2"],
  ["let a = 1, b = 2;\nif (a === 0 && b = 0) a++;", "=== compares"],
  ["const f = () => 1;\nif (f === 2) f();", "Add () after it"],
  ["for (const n in [1]) n.toFixed();", "for...of"],
  ['const n: number = "3";', "Number(...)"],
  ['import { Card } from "./b";\nnew Card();', "File 'src/b.ts' is not a module"],
  ["public class Bingo {\n  int x;\n}", "looks like Java"],
])("explains %j", (text, words) => {
  const { typeErrors } = analyse(
    [
      { path: "src/a.ts", text },
      { path: "src/b.ts", text: "class Card {}" },
    ],
    [],
  );
  expect(typeErrors[0]).toContain(words);
});
