// Reads the brackets of code that the compiler could not parse.

export const COMMENT_OR_TEXT =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|(["'])(?:\\.|(?!\1).)*\1?|`(?:\\[^]|[^`])*`?/g;

interface Opening {
  line: number;
  indent: number;
  text: string;
}

function withoutWords(text: string): string {
  return text.replace(COMMENT_OR_TEXT, (found) => found.replace(/\S/g, "_"));
}

/** The braces that are open at the end, and the first that a less indented one has closed. */
function scan(text: string): { open: Opening[]; suspect?: Opening } {
  const open: Opening[] = [];
  let suspect: Opening | undefined;
  for (const [index, line] of withoutWords(text).split("\n").entries()) {
    const indent = line.search(/\S/);
    for (const brace of line.match(/[{}]/g) ?? []) {
      const opening = brace === "}" ? open.pop() : undefined;
      if (brace === "{") open.push({ line: index + 1, indent, text: line });
      if (opening && indent < opening.indent) suspect ??= opening;
    }
  }
  return { open, suspect };
}

/**
 * The line of a { that is never closed, if there is one. The compiler only notices where the code
 * stops making sense, which can be far below. The indentation shows what was meant.
 */
export function unclosedBraceLine(text: string): number | undefined {
  const { open, suspect } = scan(text);
  return open.length > 0 ? (suspect ?? open[open.length - 1]).line : undefined;
}

/** Whether what follows `text` would stand directly in a class, and not in one of its methods. */
export function endsInClass(text: string): boolean {
  return /\bclass\s/.test(scan(text).open.at(-1)?.text ?? "");
}

export function describeImbalance(text: string): string | undefined {
  const code = withoutWords(text);
  const count = (bracket: string): number => code.split(bracket).length;
  const [opening, closing] = ["()", "[]", "{}"].find(([a, b]) => count(a) !== count(b)) ?? "";
  if (!opening) return undefined;
  const [more, fewer] = count(opening) > count(closing) ? [opening, closing] : [closing, opening];
  return `This file has more ${more} than ${fewer}. Count them on this line and just above it.`;
}
