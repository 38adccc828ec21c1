// Names the mistake behind a failed check of task 2, where it is sure.
import { ALL_CELLS, covers, without } from "@bingo-kit/core";
import { findSyntax, memberRead, ts, type Context } from "@bingo-kit/grader/checks";
import { fewestMarks, winsOn, winsWhenOneShort } from "../got-bingo.ts";
import { FIELDS } from "../names.ts";
import { WINS, type Kind } from "../rules.ts";

export function diagnoseMissedWin(context: Context, { patterns }: Kind): string | undefined {
  const line = Object.values(patterns).find((cells) => !winsOn(context, cells));
  if (!line) return undefined;
  if (sharesOneComparison(context))
    return line.some((cell) => winsOn(context, [cell])) ? "one-comparison" : undefined;
  if (WINS.every((other) => !winsOn(context, other))) return undefined;
  // If one more mark takes the place of one of the line's, its condition names that field by mistake.
  const needsOutsider = without(ALL_CELLS, line).some((outsider) => {
    const marks = [...line, outsider];
    return winsOn(context, marks) && fewestMarks(context, marks).length === line.length;
  });
  return needsOutsider ? "wrong-field" : "line-missed";
}

export function diagnoseFalseWin(context: Context): string | undefined {
  if (sharesOneComparison(context)) return "one-comparison";
  const falseWin = context.once(winsWhenOneShort).at(0);
  const marks = falseWin ? fewestMarks(context, falseWin) : [];
  if (marks.length === 0 || !winsOn(context, marks)) return undefined;

  // With || inside a line's condition, the rest of that line wins too.
  const lines = WINS.filter((line) => covers(line, marks));
  if (lines.some((line) => winsOn(context, without(line, marks)))) return "or-for-and";
  return marks.length === 4 && needsAllOfSomeLine(context) ? "wrong-field" : undefined;
}

/** Where every line is a field short, that is no slip in one pasted condition. */
function needsAllOfSomeLine(context: Context): boolean {
  return WINS.some((line) => line.every((cell) => !winsOn(context, without(line, [cell]))));
}

/** Whether the code has `this.bNum1 && this.iNum1 === 0`, or the like with getters or with ||. */
function sharesOneComparison({ code }: Context): boolean {
  const chains = findSyntax(code.trees, (node) => {
    if (!isAndOr(node) || !ts.isBinaryExpression(node.right)) return false;
    const comparesWithZero = /^===?$/.test(node.right.operatorToken.getText());
    const previous = isAndOr(node.left) ? node.left.right : node.left;
    return comparesWithZero && node.right.right.getText() === "0" && readsField(previous);
  });
  return chains.length > 0;
}

function isAndOr(node: ts.Node): node is ts.BinaryExpression {
  return ts.isBinaryExpression(node) && ["&&", "||"].includes(node.operatorToken.getText());
}

function readsField(node: ts.Node): boolean {
  const name = memberRead(ts.isCallExpression(node) ? node.expression : node);
  return FIELDS.some((field) => name?.endsWith(field));
}
