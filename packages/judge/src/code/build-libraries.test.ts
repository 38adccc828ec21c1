import { compile } from "@bingo-kit/sandbox";
import ts from "typescript";
import { expect, it } from "vitest";
import { host } from "#host";
import { analyse } from "./analyse.ts";
import { Compiler } from "./compiler.ts";
import { QUICK_NODE_TYPES } from "./quick-node-types.ts";
import { isSure } from "./sure-errors.ts";

it("declares nothing in the quick library that Node's own types would refuse", () => {
  // Inside a module, the quick declarations hide the real ones without replacing them.
  const quick = QUICK_NODE_TYPES.replace(/.*export \* from.*/g, "").replace(
    /declare module "(?:node:)?(\w+)"/g,
    "declare namespace $1",
  );
  const real = (kind, name) => (kind === "var" ? `globalThis.${name}` : `await import("${name}")`);
  const claims = [...quick.matchAll(/declare (var|namespace) (?!NodeJS)(\w+)/g)].map(
    ([, kind, name]) =>
      `const real${name} = async (): Promise<typeof ${name}> => ${real(kind, name)};`,
  );
  expect(claims).toHaveLength(9);

  const { tree } = compile({ path: "proof.ts", text: [quick, ...claims, "export {};"].join("\n") });
  const errors = new Compiler(host.readLibrary("full"))
    .createProgram([tree])
    .getSemanticDiagnostics(tree);
  expect(errors.map(({ messageText }) => messageText)).toEqual([]);
});

// A name that is missing would count as `any`, and let wrong code pass.
it.each(["quick", "full"])(
  "leaves nothing out of the %s library that the rest of it needs",
  (name) => {
    const library = host.readLibrary(name);
    const options = { ...library.options, skipLibCheck: false };
    const program = new Compiler({ ...library, options }).createProgram([]);
    expect(ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText)).toEqual([]);
  },
);

it("accepts what only the full library knows", () => {
  const text = 'import { EOL } from "os";\nconsole.log(Object.fromEntries([["a", EOL]]));';
  expect(analyse([{ path: "src/a.ts", text }], []).typeErrors).toEqual([]);
});

it.each([
  ["export const a = count;", true],
  ["[1].append(2);", true],
  ["String(1).size;", true],
  ["String(1).matchAll;", false],
  ["process.env;", false],
  ["new URL('a');", false],
])("settles %s without the full library: %s", (text, isSettled) => {
  const library = host.readLibrary("quick");
  const { tree } = compile({ path: "a.ts", text });
  const errors = new Compiler(library).createProgram([tree]).getSemanticDiagnostics(tree);
  expect(errors.map((error) => isSure(error, library))).toEqual([isSettled]);
});

it.each([
  "export const a = [1].flatMap((b) => b).toSpliced(0, 1);",
  "export const a: string = new TextDecoder().decode();",
  'process.stdin.on("data", (chunk) => chunk);',
  'process.exit("1");',
  'export const a = "b".normalize().at(0)?.matchAll(/b/g);',
  'export const a: BufferEncoding = "utf8";',
  "queueMicrotask(() => performance.now());",
])("is not sure of an error in %s, which is right", (text) => {
  expect(analyse([{ path: "src/a.ts", text }], []).typeErrors).toEqual([]);
});
