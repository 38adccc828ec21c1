import ts from "typescript";
import { expect, it } from "vitest";
import { host } from "#host";
import { Compiler } from "./compiler.ts";

// A name that is missing would count as `any`, and let wrong code pass.
it("leaves nothing out of the library that the rest of it needs", () => {
  const library = host.readLibrary();
  const options = { ...library.options, skipLibCheck: false };
  const program = new Compiler({ ...library, options }).createProgram([]);
  expect(ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText)).toEqual([]);
});
