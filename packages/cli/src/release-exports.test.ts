// Each list was written by its release. Never write it again with a later one.
import { createRequire } from "node:module";
import { join } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import { modules, styles } from "../fixtures/release-0.1.0/exports.json";
import first from "../fixtures/version-1/exports.json";
import { REPOSITORY } from "./testing/run.ts";

const { resolve } = createRequire(join(REPOSITORY, "index.js"));
// The compiler sees types too, and can read the entry points that only a browser can run.
const program = ts.createProgram(
  Object.keys({ ...first, ...modules }).map((entry) => resolve(entry)),
  { module: ts.ModuleKind.Preserve, jsx: ts.JsxEmit.ReactJSX, noLib: true, types: [] },
);
const checker = program.getTypeChecker();

function exportsOf(entry) {
  const module = checker.getSymbolAtLocation(program.getSourceFile(resolve(entry)));
  // A name whose declaration has gone is still listed, as an alias of nothing.
  return checker
    .getExportsOfModule(module)
    .filter((symbol) => !checker.isUnknownSymbol(targetOf(symbol)));
}

const targetOf = (symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
const isValue = (symbol) =>
  targetOf(symbol).flags & ts.SymbolFlags.Value &&
  !symbol.declarations.some(ts.isTypeOnlyImportOrExportDeclaration);
const missing = (names, symbols) => names.filter((name) => !symbols.some((s) => s.name === name));

it.each(Object.entries(first))("%s exports every name of the first release", (entry, names) => {
  expect(missing(names, exportsOf(entry))).toEqual([]);
});

it.each(Object.entries(modules))("%s exports every name of 0.1.0", (entry, { values, types }) => {
  expect(missing(values, exportsOf(entry).filter(isValue))).toEqual([]);
  expect(missing(types, exportsOf(entry))).toEqual([]);
});

it.each(styles)("%s is still there", (entry) => {
  expect(resolve(entry)).toMatch(/\.css$/);
});
