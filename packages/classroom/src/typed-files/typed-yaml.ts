import { readData } from "@bingo-kit/assignment/node";
import { isScalar, parseDocument, visit } from "yaml";
import type * as z from "zod";

/** Reads YAML as someone who does not know its rules would mean it. */
export function readTypedYaml<Data>(path: string, schema: z.ZodType<Data>): Data {
  return readData(path, parseTyped, schema);
}

/** A word processor turns the quotes around a text into these. */
export function withoutCurlyQuotes(text: string): string {
  return text.replace(/^[“‘]([^“‘]*)[”’]$/, "$1");
}

function parseTyped(text: string): unknown {
  const document = parseDocument(text);
  if (document.errors.length > 0) throw document.errors[0];
  visit(document, {
    Pair(_, { key, value }) {
      if (!isScalar(value)) return undefined;
      // To YAML, the end of "comment: See task #3" is a remark.
      if (
        String(key) === "comment" &&
        value.type === "PLAIN" &&
        /^(\S| \d)/.test(value.comment ?? "")
      )
        value.value = `${value.source ?? ""} #${value.comment ?? ""}`.trim();
      return value.value === null ? visit.REMOVE : undefined;
    },
    Scalar(_, scalar) {
      if (typeof scalar.value === "string") scalar.value = withoutCurlyQuotes(scalar.value);
    },
  });
  return document.toJS() ?? {};
}
