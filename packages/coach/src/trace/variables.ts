// Which variables a student would want to see at a point in the code.
import ts from "typescript";
import { isStatic } from "@bingo-kit/sandbox/syntax";
import type { Variable } from "./trace.ts";

/** Those declared before `position`, in `scope` and around it. The innermost of a name wins. */
export function variablesAt(scope: ts.Node, position: number): Variable[] {
  const found: Variable[] = [];
  // A function can use what its file declares below it.
  const seesWholeFile = ts.findAncestor(scope, ts.isFunctionLike) !== undefined;
  // In static code, `this` is the class, and has none of an object's fields.
  const member = ts.findAncestor(scope, ts.isClassElement);
  const exists = ({ name }: Variable): boolean =>
    !(member && isStatic(member) && name.startsWith("this."));
  for (let node = scope as ts.Node | undefined; node; node = node.parent) {
    const own = declaredBy(node, seesWholeFile && ts.isSourceFile(node) ? Infinity : position);
    found.unshift(...own.filter(({ name }) => !found.some((inner) => inner.name === name)));
  }
  return found.filter(exists);
}

function declaredBy(node: ts.Node, position: number): Variable[] {
  const named = (kind: Variable["kind"], declarations: readonly Declaration[]): Variable[] =>
    declarations.flatMap(namesIn).map((name) => ({ name, kind }));

  if (ts.isFunctionLike(node)) return named("parameter", node.parameters);
  if (ts.isClassLike(node)) return fieldsOf(node);
  if (ts.isCatchClause(node) && node.variableDeclaration)
    return named("local", [node.variableDeclaration]);
  if (ts.isForStatement(node) || ts.isForOfStatement(node) || ts.isForInStatement(node)) {
    const { initializer } = node;
    const declares = initializer && ts.isVariableDeclarationList(initializer);
    return declares ? named("local", initializer.declarations) : [];
  }
  if (!("statements" in node)) return [];

  const declarations = (node as ts.Block).statements
    .filter(ts.isVariableStatement)
    .filter(({ end }) => end <= position)
    .flatMap(({ declarationList }) => declarationList.declarations);
  return ts.isSourceFile(node)
    ? named("file", declarations.filter(canChange))
    : named("local", declarations);
}

type Declaration = ts.VariableDeclaration | ts.ParameterDeclaration | ts.BindingElement;

function namesIn({ name }: Declaration): string[] {
  if (ts.isIdentifier(name)) return [name.text];
  return name.elements.flatMap((element) => (ts.isBindingElement(element) ? namesIn(element) : []));
}

/** Functions and constants such as `SIZE = 5` would only crowd out the rest. */
function canChange(declaration: ts.VariableDeclaration | ts.PropertyDeclaration): boolean {
  const { initializer } = declaration;
  const isFixed =
    ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const ||
    ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Readonly;
  if (!initializer) return true;
  return !ts.isFunctionLike(initializer) && !(isFixed && ts.isLiteralExpression(initializer));
}

function fieldsOf({ members, name: className }: ts.ClassLikeDeclaration): Variable[] {
  const inConstructor = members
    .filter(ts.isConstructorDeclaration)
    .flatMap(({ parameters }) => parameters)
    .filter((parameter) => ts.isParameterPropertyDeclaration(parameter, parameter.parent));
  const fields = [...inConstructor, ...members.filter(ts.isPropertyDeclaration).filter(canChange)];
  return fields
    .filter(({ name }) => ts.isMemberName(name))
    .map((field) => {
      const owner = isStatic(field) && className ? className.text : "this";
      return { name: `${owner}.${field.name.getText()}`, kind: "field" };
    });
}
