// Reads what a program printed, line by line.

// eslint-disable-next-line no-control-regex -- colour codes begin with the escape character
const COLOUR_CODE = /\u001b\[[\d;?]{0,40}[a-z]/gi;

/** The output's lines, without colour codes. */
export function printedLines(output: string): string[] {
  return output.replace(COLOUR_CODE, "").split(/\r?\n/);
}

/** The line with its numbers and spacing hidden, to tell what is the same in every run. */
export function wordingOf(line: string): string {
  return line.replace(/\d+/g, "#").replace(/\s+/g, " ").trim();
}

/** What a program printed, set apart for a message. */
export function quoteOutput(output: string): string {
  if (output.trim() === "") return "Nothing was printed.";
  const lines = printedLines(output.trimEnd());
  return ["Your output:", ...lines.map((line) => `  > ${line}`)].join("\n");
}

/** Whether the numbers appear in the output in this order, with anything between them. */
export function holdsInOrder(output: string, numbers: readonly number[]): boolean {
  let found = 0;
  for (const [digits] of output.replace(COLOUR_CODE, "").matchAll(/\d+/g)) {
    if (Number(digits) === numbers[found] && ++found === numbers.length) break;
  }
  return found === numbers.length;
}
