import ts from "typescript";

export function parse(name: string, text: string): ts.SourceFile {
  return ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true);
}

/** The node and all that is below it, down to single tokens. Comments and imports are left out. */
export function nodesIn(node: ts.Node): ts.Node[] {
  if (ts.isJSDoc(node) || ts.isImportDeclaration(node)) return [];
  return [node, ...node.getChildren().flatMap(nodesIn)];
}

/** The name of a function, a type or a member of a class. Other nodes have none. */
export function nameOf(node: ts.Node): string {
  if (ts.isConstructorDeclaration(node)) return "constructor";
  if (ts.isVariableStatement(node)) {
    const [{ name, initializer }] = node.declarationList.declarations;
    return initializer && ts.isFunctionLike(initializer) ? name.getText() : "";
  }
  const isNamed =
    ts.isClassElement(node) || ts.isFunctionDeclaration(node) || ts.isTypeAliasDeclaration(node);
  return (isNamed && node.name?.getText()) || "";
}

/** The nodes with their comments, moved to the left margin. */
export function excerptOf(nodes: readonly ts.Node[]): string {
  const parts = nodes.map((node) => {
    const text = node.getFullText().replace(/^.*prettier-ignore\n/m, "");
    const indent = /^[ \t]*(?=\S)/m.exec(text)?.[0] ?? "";
    return text.replace(new RegExp(`^${indent}`, "gm"), "").replace(/^(?=[^\n])/, "\n");
  });
  return parts.join("").trimStart();
}
