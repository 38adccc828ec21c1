import ts from "typescript";
import { expect, it } from "vitest";
import { isShortLoop } from "./short-loop.ts";
import { findSyntax } from "./syntax.ts";

function isFirstShort(code) {
  const file = ts.createSourceFile("a.ts", code, ts.ScriptTarget.ES2023, true);
  const [loop] = findSyntax([file], (node) => ts.isIterationStatement(node, false));
  return isShortLoop(loop, 128);
}

it.each([
  "for (let i = 0; i < 5; i++) sum += card[i][4 - i];",
  "const SIZE = 5; function f() { for (let row=0;row<SIZE;row++) mark(row, SIZE); }",
])("takes %s as short", (code) => expect(isFirstShort(code)).toBe(true));

it.each([
  "for (let i = 0; i < 500; i++);",
  "for (let i = 0; i < 5; j++);",
  "for (let i = 0; j < 5; i++);",
  "for (let i = 0; i < 5; i--);",
  "for (let i = 0; i < list.length; i++);",
  "for (let i = 0; i < 5; i++) i--;",
  "for (let i = 0; i < 5; i++) if (i = 0);",
  "for (let i = 0; i < 5; i++) [i] = [0];",
  "for (let i = 0; i < 5; i++) for (let j = 0; j < 5; i -= 1);",
  "let size = 5; for (let i = 0; i < size; i++) size++;",
  "const size = 5; function f(size) { for (let i = 0; i < size; i++); }",
  "const size = 5 * many; for (let i = 0; i < size; i++);",
  "while (true);",
])("does not take %s as short", (code) => expect(isFirstShort(code)).toBe(false));
