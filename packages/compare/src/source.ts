import { readdirSync, readFileSync } from "node:fs";
import { packageFile } from "@bingo-kit/files";
import ts from "typescript";

export function parse(name: string, text: string): ts.SourceFile {
  return ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true);
}

/** The syntax trees of a design's package, without its tests. */
export function sourceOf(designId: string): ts.SourceFile[] {
  const folder = packageFile(`design-${designId}/src`);
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts") && !name.endsWith(".test.ts"))
    .map((name) => parse(name, readFileSync(`${folder}/${name}`, "utf8")));
}

/** The node and all that is below it, down to single tokens. Comments and imports are left out. */
export function nodesIn(node: ts.Node): ts.Node[] {
  if (ts.isJSDoc(node) || ts.isImportDeclaration(node)) return [];
  return [node, ...node.getChildren().flatMap(nodesIn)];
}
