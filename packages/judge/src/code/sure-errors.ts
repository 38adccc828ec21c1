// The quick library may just lack something, so an error has to be confirmed against the full one,
// which takes several times as long. The commonest errors are those that no library can change.
import ts from "typescript";
import { findSyntax } from "@bingo-kit/sandbox/syntax";
import type { Library } from "./library.ts";

/** Faults of the code's own shape: a constant or a private member misused, a value not yet set. */
const OF_THE_CODE_ALONE = [2341, 2448, 2454, 2564, 2588];
const UNTYPED_PARAMETER = 7006;
const BETWEEN_PLAIN_TYPES =
  /^Type '(string|number|boolean)' is not assignable to type '(string|number|boolean)'\.$|^This expression is not callable\.\n *Type '(String|Number|Boolean)' has/;
const NOT_EXPORTED =
  /^Module '"\.[^"]*"' has no exported member '\w+'\. Did you mean to use 'import/;
const UNKNOWN_BASIC_NAME =
  /^(?:Cannot find name|Property) '([\w$]+)'(?:\.| does not exist on type '(?:string|number|boolean|\w+(?:\[\])+)')/;
const UNKNOWN_MEMBER = /^Property '([\w$]+)' does not exist/;

export function isSure(
  { code, file, start = 0, messageText }: ts.Diagnostic,
  { fullWords = "", basicWords = "" }: Library,
): boolean {
  if (OF_THE_CODE_ALONE.includes(code)) return true;
  // A callback's parameter can get its type from the library. A declared function's cannot.
  if (code === UNTYPED_PARAMETER) return file !== undefined && isInDeclaration(file, start);
  const message = ts.flattenDiagnosticMessageText(messageText, "\n");
  const isAbsent = (name: string | undefined, words: string): boolean =>
    name !== undefined && !words.includes(` ${name} `);
  return (
    isAbsent(UNKNOWN_BASIC_NAME.exec(message)?.[1], basicWords) ||
    isAbsent(UNKNOWN_MEMBER.exec(message)?.[1], fullWords) ||
    BETWEEN_PLAIN_TYPES.test(message) ||
    NOT_EXPORTED.test(message)
  );
}

function isInDeclaration(file: ts.SourceFile, start: number): boolean {
  return findSyntax([file], ts.isParameter).some(
    (node) =>
      node.getStart() === start &&
      (ts.isFunctionDeclaration(node.parent) || ts.isClassLike(node.parent.parent)),
  );
}
