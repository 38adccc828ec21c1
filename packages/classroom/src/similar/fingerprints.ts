// Reduces code to what a copy keeps: no names, comments, wording, layout or order of functions.
import type { Files } from "@bingo-kit/assignment";
import jsTokens, { type Token } from "js-tokens";

/** Shorter runs of tokens are in everybody's code. */
export const RUN_LENGTH = 14;

const KEYWORDS = new Set(
  `if else for while do switch case break continue return throw try catch new class function of in
  this true false null undefined typeof number string boolean void Math Number String Array Set`.split(
    /\s+/,
  ),
);
/** Words and signs that can be added, dropped or swapped at no cost. */
const OPTIONAL = new Set("{ } ; , export public private readonly const let var".split(" "));
const BUILT_IN_MEMBERS = new Set(
  "length push pop includes indexOf slice splice join split trim map filter some every has add floor random log padStart".split(
    " ",
  ),
);

/** A run of tokens, and where it is. */
export interface Fingerprint {
  hash: number;
  path: string;
  firstLine: number;
  lastLine: number;
}

export interface CodeFile {
  path: string;
  tokens: Token[];
}

export function codeIn(files: Files): CodeFile[] {
  return Object.entries(files)
    .filter(([path]) => path.endsWith(".ts"))
    .map(([path, text]) => ({ path, tokens: [...jsTokens(text)] }));
}

export function fingerprintsIn({ path, tokens }: CodeFile): Fingerprint[] {
  const found: Fingerprint[] = [];
  let run: { code: number; line: number }[] = [];
  let line = 1;
  let depth = 0;
  let previous = "";
  let isClass = false;
  for (const { type, value } of tokens) {
    if (/Comment$|Space$|Sequence$/.test(type)) {
      if (value.includes("\n")) line += value.split("\n").length - 1;
      continue;
    }
    if (!OPTIONAL.has(value)) {
      run.push({ code: codeOf(wordFor(type, value, previous)), line });
      if (run.length > RUN_LENGTH) run.shift();
      if (run.length === RUN_LENGTH) {
        const hash = run.reduce((sum, { code }) => mix(sum, code), 0);
        found.push({ hash, path, firstLine: run[0].line, lastLine: line });
      }
    }
    if (value.includes("\n")) line += value.split("\n").length - 1;
    if (depth === 0 && (value === "class" || value === "function")) isClass = value === "class";
    depth += Number(value === "{") - Number(value === "}");
    // No run crosses from one function or member into the next, so their order is not seen.
    if ((value === "}" || value === ";") && depth <= Number(isClass)) run = [];
    previous = value;
  }
  return found;
}

function wordFor(type: string, value: string, previous: string): string {
  if (type.includes("String") || type.includes("Template")) return "text";
  if (!type.includes("Identifier")) return value.replace(/^([=!])==$/, "$1=");
  return (previous === "." ? BUILT_IN_MEMBERS : KEYWORDS).has(value) ? value : "name";
}

export function codeOf(word: string): number {
  let code = 0;
  for (let at = 0; at < word.length; at++) code = mix(code, word.charCodeAt(at));
  return code;
}

/** One step of the FNV hash. */
function mix(hash: number, code: number): number {
  return Math.imul(hash ^ code, 16_777_619);
}
