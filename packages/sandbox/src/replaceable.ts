// Lets a stand-in take the place of a function or a class, under the name that its own file calls it by.
import ts from "typescript";

const { factory } = ts;

/** Ends each file and namespace with `__noteVariable(f, (value) => (f = value));` for its functions and classes. */
export const replaceable: ts.TransformerFactory<ts.SourceFile> = (context) => (file) => {
  function visit(node: ts.Node): ts.Node {
    if (ts.isModuleDeclaration(node)) return ts.visitEachChild(node, visit, context);
    if (ts.isModuleBlock(node)) return factory.updateModuleBlock(node, withNotes(node.statements));
    return holdsFunction(node) ? asLet(node) : node;
  }
  function withNotes(statements: readonly ts.Statement[]): ts.Statement[] {
    const notes = statements.flatMap(functionNamesIn).map(noteFor);
    return [...(statements.map(visit) as ts.Statement[]), ...notes];
  }
  return factory.updateSourceFile(file, withNotes(file.statements));
};

/** An exported variable is used as a property of the exports, and is replaced there. */
function holdsFunction(node: ts.Node): node is ts.VariableStatement {
  if (!ts.isVariableStatement(node) || node.modifiers) return false;
  const [{ initializer }, ...others] = node.declarationList.declarations;
  return (
    others.length === 0 &&
    !!initializer &&
    (ts.isFunctionLike(initializer) || ts.isClassLike(initializer))
  );
}

/** An overload, or what is marked `declare`, is compiled to nothing. */
function definesFunction(node: ts.Node): node is ts.FunctionDeclaration | ts.ClassDeclaration {
  if (ts.isFunctionDeclaration(node)) return node.body !== undefined;
  return (
    ts.isClassDeclaration(node) &&
    !node.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.DeclareKeyword)
  );
}

function functionNamesIn(statement: ts.Statement): string[] {
  const { name } = holdsFunction(statement)
    ? statement.declarationList.declarations[0]
    : definesFunction(statement)
      ? statement
      : {};
  return name && ts.isIdentifier(name) ? [name.text] : [];
}

function asLet(statement: ts.VariableStatement): ts.Statement {
  const { declarations, flags } = statement.declarationList;
  if (!(flags & ts.NodeFlags.Const)) return statement;
  const list = factory.createVariableDeclarationList(declarations, ts.NodeFlags.Let);
  return factory.updateVariableStatement(statement, undefined, list);
}

function noteFor(name: string): ts.Statement {
  const [variable, value, note] = [name, "__value", "__noteVariable"].map((text) =>
    factory.createIdentifier(text),
  );
  const parameter = factory.createParameterDeclaration([], undefined, value);
  const body = factory.createAssignment(variable, value);
  const setter = factory.createArrowFunction([], [], [parameter], undefined, undefined, body);
  return factory.createExpressionStatement(
    factory.createCallExpression(note, [], [variable, setter]),
  );
}
