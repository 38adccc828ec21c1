import ts from "typescript";

/**
 * JavaScript for a pair: an object through which a file's top-level names can be read, and
 * a list of its classes. The guest looks there for what was not exported.
 */
export function declarationsOf(statements: readonly ts.Statement[]): string {
  const real = statements.filter((statement) => !has(statement, ts.SyntaxKind.DeclareKeyword));
  const classes = real.filter(ts.isClassDeclaration);
  const functions = real.filter(ts.isFunctionDeclaration).filter(({ body }) => body);
  // An exported variable is compiled to a property of the exports, and has no name of its own.
  const variables = real
    .filter(ts.isVariableStatement)
    .filter((statement) => !has(statement, ts.SyntaxKind.ExportKeyword))
    .flatMap(({ declarationList }) => declarationList.declarations);

  // A namespace that holds only types is compiled to nothing.
  const namespaces = real.filter(ts.isModuleDeclaration);
  const accessors = namesOf([...classes, ...functions, ...variables, ...namespaces]).map(
    (name) => `get ${name}() { return typeof ${name} === "undefined" ? undefined : ${name}; }`,
  );
  return `[{ ${accessors.join()} }, [${namesOf(classes).join()}]]`;
}

function namesOf(declarations: readonly ts.NamedDeclaration[]): string[] {
  return declarations.flatMap(({ name }) => (name && ts.isIdentifier(name) ? name.text : []));
}

function has(statement: ts.Statement, modifier: ts.SyntaxKind): boolean {
  return (
    ts.canHaveModifiers(statement) &&
    (ts.getModifiers(statement) ?? []).some(({ kind }) => kind === modifier)
  );
}
