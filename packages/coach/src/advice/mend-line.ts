import { COMMENT_OR_TEXT } from "./braces.ts";
import { HABITS } from "./habits.ts";

export interface Remedy {
  say: string;
  /** The whole line as it should be, without its indentation. */
  write?: string;
}

/** Nobody types a longer line by hand, and some of the patterns are slow on one. */
const MAX_LINE_LENGTH = 300;
/** Characters of private use, which stand for the line's strings while it is matched. */
const FIRST_PLACEHOLDER = 0xe000;

/** What a word processor or a web page puts in place of what was typed. */
const LOOKALIKES: Record<string, string | undefined> = {
  "“": '"',
  "”": '"',
  "„": '"',
  "‘": "'",
  "’": "'",
  "–": "-",
  "—": "-",
  "−": "-",
  "×": "*",
  "÷": "/",
  "≤": "<=",
  "≥": ">=",
  "≠": "!==",
};

/** `errors` holds the compiler's messages for the line. That of a syntax error begins "syntax". */
export function mendLine(text: string, errors: string, inClass: boolean): Remedy | undefined {
  if (text.length > MAX_LINE_LENGTH) return undefined;
  const said = new Set<string>();
  const strings: string[] = [];
  const hideStrings = (line: string): string =>
    line.replace(
      COMMENT_OR_TEXT,
      (found) => `"${String.fromCharCode(FIRST_PLACEHOLDER + strings.push(found) - 1)}"`,
    );

  // The compiler has not seen the strings that lookalike quotes were meant to make.
  const isCurly =
    /[“”„‘’]/.test(text.replace(COMMENT_OR_TEXT, "")) ||
    (errors.includes("Unterminated") && /[“”‘’]/.test(text));
  const retype = (line: string, which: RegExp): string =>
    line.replace(which, (character) => {
      const plain = LOOKALIKES[character];
      if (plain) said.add(`${character} is not a character of code. Type ${plain} in its place.`);
      return plain ?? character;
    });
  let line = retype(hideStrings(isCurly ? retype(text, /[“”„‘’]/g) : text), /[^ -~]/g);

  let isWritable = true;
  for (const { find, say, write, when, inClass: wanted = inClass } of HABITS) {
    if (wanted !== inClass || (when && !when.test(errors)) || line.search(find) < 0) continue;
    said.add(say);
    if (write === undefined) isWritable = false;
    else if (typeof write === "string") line = line.replace(find, write);
    else
      line = line.replace(find, (_, ...groups: (string | undefined)[]) =>
        write(...groups.map((group) => group ?? "")),
      );
  }
  if (said.size === 0) return undefined;
  const written = line.replace(
    /"([\ue000-\uf8ff])"/g,
    (_, index: string) => strings[index.charCodeAt(0) - FIRST_PLACEHOLDER],
  );
  return { say: [...said].join(" "), write: isWritable ? written : undefined };
}
