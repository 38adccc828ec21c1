import { unclosedBraceLine } from "./braces.ts";

const LOOKS_LIKE_JAVA = /^[ \t]*(import java\.|public (final )?class |public static void )/m;
const ASSIGNS_IN_CONDITION = /(&&|\|\|)[ \w.()[\]]{1,80}=[^=>]/;

const UNCLOSED_STRING = 1002;
const NEVER_EQUAL = 2367;

const ADD_BRACKETS = "This names the function without calling it. Add () after it.";
const UNKNOWN_NAME =
  "Nothing has this name here. Check its spelling and capitals, and that it is declared or imported.";
const UNKNOWN_MEMBER =
  "This object has nothing of that name. Check the spelling and capitals, and whether it is static.";
const MUST_RETURN =
  "This function promises a result, so every way through it must end in a return.";
const MAY_BE_MISSING = "This value might be missing here. Test it with an if before you use it.";
const NEEDS_TYPE =
  "Say what type this has, by adding something like `: number` or `: number[]` after its name.";
const UNBALANCED = "Look for a missing bracket, comma or quote, here or on the line before.";

/** A plain sentence for each of the errors that beginners meet most, by TypeScript's error code. */
const BY_CODE: Record<number, string | undefined> = {
  [UNCLOSED_STRING]: "A string is opened here but never closed. Add the closing quote.",
  1005: UNBALANCED,
  1109: UNBALANCED,
  1128: UNBALANCED,
  1434: "A variable is declared as `let name: number`, with the type after the name.",
  2304: UNKNOWN_NAME,
  2305: "That file does not export this name. Check the spelling, and that `export` is there.",
  2306: "That file exports nothing. Put `export` in front of what other files use.",
  2307: 'No such file was found. A file of your own is imported as "./Name".',
  2322: "This value is not of the type that is needed here. What is in quotes or read from a file is text, and Number(...) turns digits into a number.",
  2339: UNKNOWN_MEMBER,
  2341: "A private field can be used only inside its own class. From outside, call one of its methods.",
  2345: "This argument is not of the type that the function asks for.",
  2355: MUST_RETURN,
  2366: MUST_RETURN,
  [NEVER_EQUAL]:
    "These two can never be equal. Are you comparing a number with text, or one value with a whole array?",
  2451: "This name is already declared. Leave out `let` to change the variable, or choose another name.",
  2454: "This variable may not have a value yet. Give it one where you declare it.",
  2459: "That file does not export this name. Put `export` in front of it there.",
  2531: MAY_BE_MISSING,
  2532: MAY_BE_MISSING,
  2551: UNKNOWN_MEMBER,
  2552: UNKNOWN_NAME,
  2554: "The call has too many or too few arguments. Compare it with the function's parameters.",
  2564: "This field never gets a value. Give it one here, or in the constructor.",
  2588: "A const cannot be changed. Declare it with `let` instead.",
  2662: "A static member needs its class's name in front, as in `Name.member`.",
  2663: "Inside a class, a field or method needs `this.` in front.",
  2774: ADD_BRACKETS,
  7005: NEEDS_TYPE,
  7006: NEEDS_TYPE,
  7034: NEEDS_TYPE,
  18047: MAY_BE_MISSING,
  18048: MAY_BE_MISSING,
};

interface CompilerError {
  code: number;
  message: string;
  isSyntax: boolean;
  fileText: string;
  lineText: string;
}

export function plainWordsFor({
  code,
  message,
  isSyntax,
  fileText,
  lineText,
}: CompilerError): string | undefined {
  if (isSyntax) {
    if (LOOKS_LIKE_JAVA.test(fileText))
      return "This file looks like Java, and the assignment is in TypeScript.";
    if (ASSIGNS_IN_CONDITION.test(lineText))
      return "A single = changes a value, and === compares two.";
    const line = code === UNCLOSED_STRING ? undefined : unclosedBraceLine(fileText);
    if (line) return `A } is missing. Look at where the { on line ${line} should be closed.`;
  }
  if (code === NEVER_EQUAL && message.includes("=>")) return ADD_BRACKETS;
  if (/exist on type 'string'/.test(message) && /for \(\w+ \w+ in /.test(fileText)) {
    return "A for...in loop gives the indexes, as text. For the items, use for...of.";
  }
  return BY_CODE[code];
}
