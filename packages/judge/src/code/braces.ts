const COMMENT_OR_TEXT = /\/\/.*|\/\*[^]*?(?:\*\/|$)|(["'])(?:\\.|(?!\1).)*\1?|`(?:\\[^]|[^`])*`?/g;

/**
 * The line of a { that is never closed, if there is one. The compiler only notices where the code
 * stops making sense, which can be far below. The indentation shows what was meant.
 */
export function unclosedBraceLine(text: string): number | undefined {
  const code = text.replace(COMMENT_OR_TEXT, (found) => found.replace(/\S/g, "_"));
  const open: { line: number; indent: number }[] = [];
  let suspect: number | undefined;
  for (const [index, line] of code.split("\n").entries()) {
    const indent = line.search(/\S/);
    for (const brace of line.match(/[{}]/g) ?? []) {
      const opening = brace === "}" ? open.pop() : undefined;
      if (brace === "{") open.push({ line: index + 1, indent });
      if (opening && indent < opening.indent) suspect ??= opening.line;
    }
  }
  return open.length > 0 ? (suspect ?? open[open.length - 1].line) : undefined;
}
