import ts from "typescript";
import { expect, it } from "vitest";
import { analyse } from "./analyse.ts";
import { Compiler } from "./compiler.ts";
import { FULL_LIBRARY, QUICK_LIBRARY, QUICK_NODE_TYPES } from "./libraries.ts";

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

  const files = { "proof.ts": [quick, ...claims, "export {};"].join("\n") };
  const program = new Compiler(FULL_LIBRARY).createProgram(files, ["proof.ts"]);
  const errors = program.getSemanticDiagnostics(program.getSourceFiles().at(-1));
  expect(errors.map(({ messageText }) => messageText)).toEqual([]);
});

// A name that is missing would count as `any`, and let wrong code pass.
it("leaves nothing out of the quick library that the rest of it needs", () => {
  const options = { ...QUICK_LIBRARY.options, skipLibCheck: false };
  const program = new Compiler({ ...QUICK_LIBRARY, options }).createProgram({}, []);
  expect(ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText)).toEqual([]);
});

it("accepts what only the full library knows", () => {
  const text = 'import { EOL } from "os";\nconsole.log(Object.fromEntries([["a", EOL]]));';
  expect(analyse({ "src/a.ts": text }, {}).typeErrors).toEqual([]);
});
