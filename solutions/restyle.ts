// Rewrites that change how a program is written, and nothing that its handout speaks of.
import { basename } from "node:path";
import type { Files } from "@bingo-kit/assignment";
import { declaredName, findSyntax } from "@bingo-kit/sandbox/syntax";
import ts from "typescript";

/** Gives one file's new text, or the files that take its place. */
type Rewrite = (tree: ts.SourceFile, assignment: string) => string | Files;

const TRY_OUTS: Record<string, string> = {
  grid: 'const trial = fillCard("mine.in");\nconsole.log(checkForWin(trial), playGame(trial));',
  fields: "Bingo.gameCard = new BingoCard();\nBingo.playGame();\nconsole.log([Bingo.gameCard]);",
  objects: "const trial = new Bingo([]);\nwhile (trial.play(1) === '');",
};

/** In the order in which they can be combined. */
export const REWRITES = {
  "#private": (tree) => {
    const names = findSyntax([tree], isPrivateField).map((node) => declaredName(node));
    const renamed = replacing(tree, (node) =>
      ts.isIdentifier(node) && names.includes(node.text) && isOwnMember(node.parent, node)
        ? `#${node.text}`
        : undefined,
    );
    return renamed.replace(/private (?=(readonly )?#)/g, "");
  },
  "debug prints": (tree) =>
    replacing(tree, (node) =>
      isBodyOf(node, /^(fillCard|playGame|checkForWin|gotBingo|play|isWinner|markNumber)$/)
        ? `{ console.log("debug: step", 1, "of 2");${node.getText().slice(1)}`
        : undefined,
    ),
  "a farewell with digits": (tree) =>
    replacing(tree, (node) =>
      isBodyOf(node, /^main$/)
        ? `${node.getText().slice(0, -1)} console.log("Thanks for playing 75-ball bingo in 2026!"); }`
        : undefined,
    ),
  "a table filled by a function": (tree) =>
    usingTable(
      tree,
      "table",
      "const table = { one: 0 };\nfunction setUp() { table.one++; }\nsetUp();",
    ),
  "a table filled by a class": (tree) =>
    usingTable(
      tree,
      "lookUp",
      "const lookUp = { one: 0 };\nclass SetUp { static fill() { lookUp.one++; } }\nSetUp.fill();",
    ),
  "a table filled by another file": (tree) => {
    const name = `${basename(tree.fileName, ".ts")}Table`;
    const text = usingTable(tree, "shared", `import { fill, shared } from "./${name}";\nfill();`);
    if (text === tree.text) return text;
    return {
      [`src/${name}.ts`]:
        "export const shared = { one: 0 };\nexport function fill() { shared.one++; }",
      [tree.fileName]: text,
    };
  },
  "arrow functions": (tree) => {
    const functions = tree.statements.filter(ts.isFunctionDeclaration);
    if (functions.length === 0) return tree.text;
    const arrows = functions.map((one) => {
      const head = tree.text.slice(one.name?.end, one.body?.pos);
      const exported = one.modifiers ? "export " : "";
      return `${exported}const ${one.name?.text ?? ""} = ${head} => ${one.body?.getText() ?? ""};`;
    });
    const others = tree.statements.filter((one) => !ts.isFunctionDeclaration(one));
    return [...arrows, ...others.map((one) => one.getText())].join("\n");
  },
  "a namespace": (tree) => {
    const isLink = (one: ts.Node): boolean =>
      ts.isImportDeclaration(one) || ts.isExportDeclaration(one);
    const inside = tree.statements.filter((one) => !isLink(one));
    const names = inside.filter((one) => one.getText().startsWith("export")).flatMap(namesOf);
    return [
      ...tree.statements.filter(isLink).map((one) => one.getText()),
      `namespace Game {\n${inside.map((one) => one.getText()).join("\n")}\n}`,
      ...names.map((name) => `export import ${name} = Game.${name};`),
    ].join("\n");
  },
  "try-out lines": (tree, assignment) =>
    tree.fileName === "src/Bingo.ts" ? `${tree.text}\n${TRY_OUTS[assignment]}\n` : tree.text,
  "a helper file, exported again": (tree) => {
    const name = `${basename(tree.fileName, ".ts")}Parts`;
    return { [`src/${name}.ts`]: tree.text, [tree.fileName]: `export * from "./${name}";` };
  },
} satisfies Record<string, Rewrite>;

export type Style = keyof typeof REWRITES;

/** Applies each style in turn. `applied` has only those that changed something. */
export function restyled(
  assignment: string,
  files: Files,
  styles: Style[],
): { files: Files; applied: Style[] } {
  const result = { ...files };
  const applied = new Set<Style>();
  for (const style of styles) {
    for (const path of Object.keys(files).filter((one) => one.endsWith(".ts"))) {
      const tree = ts.createSourceFile(path, result[path], ts.ScriptTarget.Latest, true);
      const made: ReturnType<Rewrite> = REWRITES[style](tree, assignment);
      Object.assign(result, typeof made === "string" ? { [path]: made } : made);
      if (result[path] !== tree.text) applied.add(style);
    }
  }
  return { files: result, applied: [...applied] };
}

/** The file's text, with each node for which `replace` gives a text replaced by it. */
function replacing(tree: ts.SourceFile, replace: (node: ts.Node) => string | undefined): string {
  const nodes = findSyntax([tree], (node) => replace(node) !== undefined);
  return nodes.reduceRight(
    (text, node) => text.slice(0, node.getStart()) + (replace(node) ?? "") + text.slice(node.end),
    tree.text,
  );
}

/** Each 1 that is added, and each ++ of a loop, then depends on the table. A file with neither is left alone. */
function usingTable(tree: ts.SourceFile, table: string, setUp: string): string {
  const text = replacing(tree, (node) => {
    const parent = node.parent as ts.Node | undefined;
    if (parent && ts.isForStatement(parent) && node === parent.incrementor)
      return node.getText().replace("++", ` += ${table}.one`);
    return parent && ts.isBinaryExpression(parent) && node.getText() === "1" && !inLoopHead(node)
      ? `${table}.one`
      : undefined;
  });
  return text === tree.text ? text : `${setUp}\n${text}`;
}

function inLoopHead(node: ts.Node): boolean {
  const isStep = (one: ts.Node): boolean =>
    !ts.isSourceFile(one) && ts.isForStatement(one.parent) && one.parent.incrementor === one;
  return ts.findAncestor(node, isStep) !== undefined;
}

function isPrivateField(node: ts.Node): boolean {
  return ts.isPropertyDeclaration(node) && /^private (?!static)/.test(node.getText());
}

function isOwnMember(parent: ts.Node, name: ts.Node): boolean {
  if (ts.isPropertyDeclaration(parent)) return parent.name === name;
  return ts.isPropertyAccessExpression(parent) && parent.expression.getText() === "this";
}

function isBodyOf(node: ts.Node, name: RegExp): boolean {
  return (
    ts.isBlock(node) && ts.isFunctionLike(node.parent) && name.test(declaredName(node.parent) ?? "")
  );
}

function namesOf(statement: ts.Statement): string[] {
  const declarations = ts.isVariableStatement(statement)
    ? statement.declarationList.declarations
    : [statement];
  return declarations.flatMap((one) => declaredName(one) ?? []);
}
