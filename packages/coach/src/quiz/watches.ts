// What can be asked about a run: which expressions are watched, and how each answer is read off.
import { findSyntax, placeOf } from "@bingo-kit/sandbox/syntax";
import ts from "typescript";
import { chainAround, isPartOfLongCondition } from "../trace/instrument.ts";
import type { Probe } from "./question.ts";
import type { Run } from "./runs.ts";

/** Fewer can be seen at a glance, and more take over two minutes by hand. */
const FEWEST_TIMES = 4;
const MOST_TIMES = 24;
/** Which of an expression's values may be asked for. None is the end of a row of five. */
const TIMES_ASKED = [4, 7, 8, 9, 12, 13];
/** A smaller one is mostly an index, and one guess in five would hit it. */
const LEAST_VALUE = 6;
const LONGEST_EXPRESSION = 60;
const CONDITIONS_IN_A_STRETCH = 4;

const COMPARISONS = ["===", "!==", "==", "!=", "<", "<=", ">", ">="];
const ARITHMETIC = ["+", "-", "*", "%", "+=", "-=", "*="];

/** A probe, while the syntax tree is at hand. */
export interface Watch extends Omit<Probe, "spans"> {
  nodes: ts.Node[];
}

export const RESULT: Watch = { asks: "result", nodes: [] };

export function watchesIn(units: readonly ts.Node[]): Watch[] {
  // How often a sort compares two items differs from one engine to the next.
  if (findSyntax(units, ts.isIdentifier).some((name) => /^(sort|toSorted)$/.test(name.getText())))
    return [];
  const single = findSyntax(units, canBeWatched).flatMap((node): Watch[] => [
    ...TIMES_ASKED.map((time): Watch => ({ asks: "value", nodes: [node], time })),
    ...(isCountable(node) ? countsOf(node) : []),
  ]);
  return [...single, ...units.flatMap(stretchesIn)];
}

function countsOf(node: ts.Node): Watch[] {
  return [
    { asks: "count", nodes: [node] },
    { asks: "times true", nodes: [node] },
  ];
}

/** Undefined where the run gives no answer that is fair to ask for. */
export function answerTo({ asks, nodes, time = 0 }: Watch, run: Run): string | undefined {
  if (asks === "result") return run.result;
  const values = nodes.flatMap((node) => run.values.get(node) ?? []);
  if (asks === "value") {
    const value = values.at(time - 1);
    return typeof value === "number" && value >= LEAST_VALUE ? String(value) : undefined;
  }
  const count = asks === "count" ? values.length : values.filter((one) => one === true).length;
  return count >= FEWEST_TIMES && values.length <= MOST_TIMES ? String(count) : undefined;
}

export function signOf(node: ts.Node): string {
  return ts.isBinaryExpression(node) ? node.operatorToken.getText() : "";
}

/** It must be short enough to mark, and mean the same with a call around it. */
function canBeWatched(node: ts.Node): boolean {
  if (!ts.isExpression(node) || ts.isOptionalChain(node)) return false;
  const isName = ts.isIdentifier(node) && COMPARISONS.includes(signOf(node.parent));
  const isWorkedOut = isCountable(node) || ARITHMETIC.includes(signOf(node));
  if (!isName && !isWorkedOut) return false;
  return node.getWidth() <= LONGEST_EXPRESSION && !node.getText().includes("\n");
}

function isCountable(node: ts.Node): boolean {
  if (ts.isCallExpression(node))
    return !/^(super|import|console\..*)$/.test(node.expression.getText());
  if (ts.isElementAccessExpression(node)) return isOnlyRead(node);
  return COMPARISONS.includes(signOf(node));
}

function isOnlyRead(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isBinaryExpression(parent))
    return (
      parent.right === node || COMPARISONS.includes(signOf(parent)) || !signOf(parent).endsWith("=")
    );
  if (ts.isPrefixUnaryExpression(parent)) return parent.operator === ts.SyntaxKind.ExclamationToken;
  if (ts.isCallExpression(parent)) return parent.expression !== node;
  return [
    ts.isIfStatement,
    ts.isReturnStatement,
    ts.isArrowFunction,
    ts.isVariableDeclaration,
  ].some((test) => test(parent));
}

/** Code with no loop runs each part once at most, so the comparisons of several long conditions are counted together. */
function stretchesIn(unit: ts.Node): Watch[] {
  const comparisons = findSyntax([unit], (node) => COMPARISONS.includes(signOf(node)));
  const conditions = [...new Set(comparisons.filter(isPartOfLongCondition).map(chainAround))];
  return conditions.slice(CONDITIONS_IN_A_STRETCH - 1).map((last, at): Watch => {
    const firstLine = placeOf(conditions[at]).line;
    const lastLine = last.getSourceFile().getLineAndCharacterOfPosition(last.end).line + 1;
    const nodes = comparisons.filter((node) => {
      const { line } = placeOf(node);
      return firstLine <= line && line <= lastLine;
    });
    return { asks: "count", nodes };
  });
}
