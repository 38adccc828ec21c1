// Says in a sentence what is wrong with one field of a file that a person wrote.
import * as z from "zod";

const TYPES: Record<string, string | undefined> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
};

/** The issue must have been made with `reportInput`. */
export function describeIssue(issue: z.core.$ZodIssue): string {
  const field = issue.path.length > 0 ? z.core.toDotPath(issue.path) : "the file";
  if (issue.input === undefined) return `${field} is missing.`;
  return `${field} ${ruleOf(issue)}.`;
}

function ruleOf(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case "invalid_type":
      return `must be ${TYPES[issue.expected] ?? "a set of named fields"}`;
    case "invalid_value":
      return `must be ${issue.values.map((value) => JSON.stringify(value)).join(" or ")}`;
    case "unrecognized_keys":
      return `cannot have a field called "${issue.keys.join('" or "')}"${issue.keys[0].includes(" ") ? ". Put quotes around a text that holds a comma" : ""}`;
    case "invalid_key":
      return ruleOf(issue.issues[0]);
    case "too_small":
      if (issue.origin !== "number")
        return issue.minimum > 1 ? `needs ${issue.minimum} items` : "must not be empty";
      return `must be ${issue.inclusive ? "at least" : "above"} ${issue.minimum}`;
    case "too_big":
      return `must be at most ${issue.maximum}${issue.origin === "array" ? " items" : ""}`;
    default:
      return issue.message;
  }
}
