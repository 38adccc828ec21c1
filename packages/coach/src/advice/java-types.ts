// Java's and Python's types, as TypeScript writes them.

/** A regular expression's source, with no group of its own. */
export const JAVA_TYPE = String.raw`(?:int|long|short|double|float|char|void|number|string|boolean|[A-Z]\w*(?:<[\w<>[\]]*>)?)(?:\[\])*`;

export function typeFor(type: string): string {
  const list = /^(?:Array)?List<(.*)>$/.exec(type);
  if (list) return `${typeFor(list[1])}[]`;
  return type
    .replace(/^(int|long|short|double|float|Integer|Double|Number)\b/, "number")
    .replace(/^(char|str|String)\b/, "string")
    .replace(/^(bool|Boolean)\b/, "boolean");
}

/** `int row, String name` gives `row: number, name: string`. */
export function withParameters(parameters: string): string {
  const typeFirst = new RegExp(String.raw`(?<=^|, ?)(?:final )?(${JAVA_TYPE}) (\w+)`, "g");
  return parameters.replace(
    typeFirst,
    (_, type: string, name: string) => `${name}: ${typeFor(type)}`,
  );
}
