// What a student might do to a copy. From the second on, each level does all that the one before it does.
import type { Files } from "@bingo-kit/assignment";
import ts from "typescript";

export const DISGUISES = [
  "with dead statements, and nothing renamed",
  "renamed and laid out anew",
  "also reordered and reworded",
  "also padded and edited",
];

const PADDING = `function unusedTotal(values: number[]): number {
  let total = 0;
  for (const value of values) if (value > 0) total = total + value * 2;
  return total;
}
`;

export function disguised(files: Files, level: number): Files {
  const code = Object.entries(files).filter(([path]) => path.endsWith(".ts"));
  return Object.fromEntries(
    code.map(([path, text]) => [
      path,
      level === 0 ? withDeadStatements(text) : disguisedFile(text, level - 1),
    ]),
  );
}

function withDeadStatements(text: string): string {
  return text.replace(
    /^ +(for|if|return|const|let) /gm,
    (start, _, at: number) => `void ${at};\n${start}`,
  );
}

function disguisedFile(text: string, level: number): string {
  const tree = ts.createSourceFile("copy.ts", text, ts.ScriptTarget.Latest, true);
  const printer = ts.createPrinter(
    { removeComments: true },
    { substituteNode: (_, node) => substitute(node, level) },
  );
  const statements = level >= 1 ? tree.statements.toReversed() : tree.statements;
  const printed = statements
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, tree))
    .join("\n");
  if (level < 2) return printed;
  let loops = 0;
  const edited = printed
    .replace(/(\w+)\+\+/g, "$1 += 1")
    .replace(/^ *for \(/gm, (loop) =>
      loops++ % 3 === 0 ? `let spare${loops} = ${loops};\n${loop}` : loop,
    );
  return PADDING + edited;
}

function substitute(node: ts.Node, level: number): ts.Node {
  if (ts.isIdentifier(node) && /^[a-z]/.test(node.text)) {
    const isMember = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
    return isMember || node.text === "undefined"
      ? node
      : ts.factory.createIdentifier(`my_${node.text}`);
  }
  if (level >= 1 && ts.isStringLiteral(node) && node.text.includes(" "))
    return ts.factory.createStringLiteral(`${node.text}!`);
  if (level >= 1 && ts.isClassDeclaration(node))
    return ts.factory.createClassDeclaration(
      node.modifiers,
      node.name,
      undefined,
      undefined,
      node.members.toReversed(),
    );
  return node;
}
