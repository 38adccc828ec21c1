// What students bring from Java and Python, by how it looks on a line that has an error.
import { JAVA_TYPE, typeFor, withParameters } from "./java-types.ts";

interface Habit {
  /** Matched against the line, in which each string is "" around one character. */
  find: RegExp;
  say: string;
  /** What to put in its place. Left out where one line cannot mend it. */
  write?: string | ((...groups: string[]) => string);
  /** For what could be right in another program: the compiler's message must match this too. */
  when?: RegExp;
  inClass?: boolean;
}

const SYNTAX = /^syntax/m;
const ACCESS = String.raw`((?:(?:public|private|protected|static) )*)`;
/** A variable, perhaps with fields and indexes, or a string. */
const VALUE = String.raw`((?:[\w.]|\[[^[\]]*\]|"."|'.')+)`;
const ARGUMENT = String.raw`((?:[^()]|\([^()]*\))*)`;

const TYPE_LAST = "A type comes after the name, and a colon.";
const BLOCKS =
  "A block is not made by a colon and indenting. It needs { and }, and its condition needs ( and ).";

const pattern = (source: TemplateStringsArray, ...parts: string[]): RegExp =>
  new RegExp(String.raw(source, ...parts), "g");
const unknown = (name: string): RegExp => new RegExp(`Cannot find name '(${name})'|^syntax`, "m");
const notOn = (type: string, name: string): RegExp =>
  new RegExp(`Property '(${name})' does not exist on type '(${type})'`);
const LIST = String.raw`[^']*\[\]`;
const TEXT = String.raw`string|"[^']*"`;

// prettier-ignore
export const HABITS: Habit[] = [
  // Files and comments
  { find: /^(import java|package \w)/g, say: "This line is Java's. Delete it." },
  { find: /^(from \w+ )?import \w+;?$/g, when: SYNTAX, say: 'An import looks like this: import { Name } from "./Name";' },
  { find: /(^|\s)#(\s|$)/g, write: "$1//$2", say: "A comment begins with //." },

  // Declarations
  { find: /^public (final )?class /g, write: "export class ", say: "A class is made public with `export`." },
  { find: /^def /g, say: "A function begins like this, and ends with a }: function name(value: number): number {" },
  { find: /\) throws [\w, ]+\{/g, write: ") {", say: "A function does not list what it throws." },
  { find: pattern`^(?:public )?[A-Z]\w*\(((?:final )?${JAVA_TYPE} \w.*)\)`, inClass: true, write: (all) => `constructor(${withParameters(all)})`, say: "A constructor is called `constructor`, and a type comes after its name." },
  { find: pattern`^${ACCESS}(${JAVA_TYPE}) (\w+) ?\((.*)\)`, inClass: true, write: (access, type, name, all) => `${access}${name}(${withParameters(all)}): ${typeFor(type)}`, say: TYPE_LAST },
  { find: pattern`^(export |public )?(?:private |static )*(${JAVA_TYPE}) (\w+) ?\((.*)\)`, inClass: false, write: (shared, type, name, all) => `${shared && "export "}function ${name}(${withParameters(all)}): ${typeFor(type)}`, say: `A function begins with \`function\`. ${TYPE_LAST}` },
  { find: /catch ?\(\w+ (\w+)\)/g, write: "catch ($1)", say: "The error in a catch has no type in front." },
  { find: pattern`(?<!for ?)\(((?:[^()]*, )?(?:final )?${JAVA_TYPE} \w[^()]*)\)`, when: SYNTAX, write: (all) => `(${withParameters(all)})`, say: TYPE_LAST },
  { find: pattern`^${ACCESS}(final )?(${JAVA_TYPE}) (\w+)(?= ?[=;])`, inClass: true, write: (access, fixed, type, name) => `${access}${fixed && "readonly "}${name}: ${typeFor(type)}`, say: TYPE_LAST },
  { find: pattern`^(?:public |private |static )*(final )?(${JAVA_TYPE}) (\w+)(?= ?[=;,])`, inClass: false, write: (fixed, type, name) => `${fixed ? "const" : "let"} ${name}: ${typeFor(type)}`, say: `A variable begins with \`let\`. ${TYPE_LAST}` },
  { find: pattern`^${ACCESS}(?:let|var|const) `, inClass: true, write: (access) => access || "private ", say: "A field has no `let` or `const` in front." },
  { find: pattern`^${ACCESS}function `, inClass: true, write: "$1", say: "A method has no `function` in front." },

  // Loops and conditions
  { find: pattern`for ?\((?:let |const |(?:const |final )?${JAVA_TYPE} )(\w+) ?: ?${VALUE}\)`, write: "for (const $1 of $2)", say: "A loop over the items of an array uses `of`." },
  { find: pattern`for ?\(${JAVA_TYPE} (?=\w+ ?=)`, write: "for (let ", say: "A loop's counter is declared with `let` in place of a type such as `int`." },
  { find: pattern`for ?\((?:let |const )?(\w+) (?:in|of) range\((?:([\w.]+), ?)?([^(),]+)\)\)`, when: unknown("range"), write: (name, from, to) => `for (let ${name} = ${from || "0"}; ${name} < ${to}; ${name}++)`, say: "There is no `range`. A loop counts for itself." },
  { find: /^for \w+ in range\(/g, say: "A counting loop looks like this, and ends with a }: for (let i = 0; i < 5; i++) {" },
  { find: /^for \w+ in (?!range\()/g, say: "A loop over an array looks like this, and ends with a }: for (const item of items) {" },
  { find: /\belif\b/g, write: "else if", say: "`elif` is `else if`." },
  { find: /^(if|else|while)\b.*:$/g, say: BLOCKS },
  { find: /^((?:\} )?(?:else )?if|while) ([^(].*?) ?\{$/g, write: "$1 ($2) {", say: "A condition needs ( and ) around it." },
  { find: /^raise /g, say: 'To stop with an error: throw new Error("your message");' },
  { find: /new \w*Exception\(/g, when: unknown("\\w*Exception"), write: "new Error(", say: "An exception is called an Error." },

  // Operators and literals
  { find: / and /g, when: SYNTAX, write: " && ", say: "`and` is written &&." },
  { find: / or /g, when: SYNTAX, write: " || ", say: "`or` is written ||." },
  { find: pattern`${VALUE} not in ${VALUE}`, write: "!$2.includes($1)", say: "`includes` tells whether an array holds a value." },
  { find: pattern`\bnot (?!in\b)((?:[^()&|]|\([^()]*\))+?)(?= ?[)&|;])`, when: SYNTAX, write: "!($1)", say: "`not` is written !." },
  { find: /\b(True|False)\b/g, when: unknown("True|False"), write: (word) => word.toLowerCase(), say: "`true` and `false` have no capital." },
  { find: /\bNone\b/g, when: unknown("None"), write: "null", say: "`None` is `null`." },
  { find: /\bself\./g, when: unknown("self"), write: "this.", say: "`self` is `this`." },
  { find: /\bf"."/g, say: "A string with values in it has backticks and dollar signs: `Hello, ${name}`" },
  { find: pattern`\(int\) ?\(${ARGUMENT}\)`, write: "Math.trunc($1)", say: "There are no casts. Math.trunc drops a number's fraction." },
  { find: /= \{([^{}:]*,[^{}:]*)\};/g, when: SYNTAX, write: "= [$1];", say: "An array is written with [ and ]." },
  { find: /new (int|double|boolean|number)\[(\w+)\]\[(\w+)\]/g, write: (type, rows, columns) => `Array.from({ length: ${rows} }, () => new Array(${columns}).fill(${type === "boolean" ? "false" : "0"}))`, say: "Each row of a 2D array is an array of its own." },
  { find: /new (int|double|boolean|number)\[(\w+)\]/g, write: (type, size) => `new Array(${size}).fill(${type === "boolean" ? "false" : "0"})`, say: "An array of a given size is made with `new Array`." },
  { find: /new ArrayList(<\w*>)?\(\)/g, write: "[]", say: "An array grows by itself, and takes the place of an ArrayList." },

  // Types
  { find: /(?<=: ?|<)(int|long|double|float|Integer|char|str|bool|(?:ArrayList|List)<\w+>)(?![\w(.])/g, when: unknown("int|long|double|float|Integer|char|str|bool|ArrayList|List"), write: typeFor, say: "The types are `number`, `string` and `boolean`, and arrays such as `number[]`." },
  { find: /(?<=: ?)(String|Number|Boolean)\b(?![(.])/g, when: /'(String|Number|Boolean)(\[\])*'/, write: typeFor, say: "The types `string`, `number` and `boolean` have no capital." },

  // Printing and parsing
  { find: /System\.out\.printf\(/g, say: "Print with console.log, and line things up with padStart." },
  { find: /System\.out\.println\(/g, write: "console.log(", say: "Print with console.log." },
  { find: pattern`System\.out\.print\(${ARGUMENT}\)`, write: "process.stdout.write(String($1))", say: "console.log prints a line. process.stdout.write prints without ending it." },
  { find: /(?<![\w.])(print|println)\((?!.*\b(end|sep) ?=)/g, when: unknown("print|println"), write: "console.log(", say: "Print with console.log." },
  { find: /(?<![\w.])(Integer\.(parseInt|valueOf)|int)\(/g, when: unknown("Integer|int"), write: "parseInt(", say: "parseInt or Number turns digits into a number. Math.floor rounds a number down." },
  { find: /(?<![\w.])(Double\.parseDouble|float)\(/g, when: unknown("Double|float"), write: "Number(", say: "Number turns digits into a number." },
  { find: /(?<![\w.])(Integer\.toString|str)\(/g, when: unknown("Integer|str"), write: "String(", say: "String turns a value into text." },
  { find: /String\.valueOf\((?!\))/g, write: "String(", say: "String turns a value into text." },

  // Lengths, lists and strings
  { find: /\.length\(\)/g, when: /not callable|^syntax/m, write: ".length", say: "`length` is not a method, so it has no brackets." },
  { find: /\.size\(\)/g, when: notOn(LIST, "size"), write: ".length", say: "An array's size is its `length`, with no brackets." },
  { find: pattern`(?<![\w.])len\(${VALUE}\)`, when: unknown("len"), write: "$1.length", say: "The size of an array or a string is its `length`." },
  { find: /\.(append|add)\((?![^()]*,)/g, when: notOn(LIST, "append|add"), write: ".push(", say: "`push` adds to the end of an array." },
  { find: /\.contains\(/g, when: notOn(`${LIST}|${TEXT}`, "contains"), write: ".includes(", say: "`includes` tells whether it holds a value." },
  { find: pattern`\.get\(${ARGUMENT}\)`, when: notOn(LIST, "get"), write: "[$1]", say: "An array's item is read with [ and ]." },
  { find: /\.remove\(/g, when: notOn(LIST, "remove"), say: "`splice(index, 1)` takes the item at an index out of an array." },
  { find: pattern`(!?)${VALUE}\.isEmpty\(\)`, when: notOn(`${LIST}|${TEXT}`, "isEmpty"), write: (not, value) => `${value}.length ${not ? ">" : "==="} 0`, say: "It is empty when its `length` is 0." },
  { find: pattern`(!?)${VALUE}\.equals\(${VALUE}\)`, when: notOn(`${TEXT}|number`, "equals"), write: (not, a, b) => `${a} ${not ? "!==" : "==="} ${b}`, say: "=== compares strings too." },
  { find: /\.strip\(\)/g, when: notOn(TEXT, "strip"), write: ".trim()", say: "`trim` takes the spaces off a string's ends." },
  { find: /\.(upper|lower)\(\)/g, when: notOn(TEXT, "upper|lower"), write: (word) => `.to${word === "upper" ? "Upper" : "Lower"}Case()`, say: "The methods are toUpperCase and toLowerCase." },
];
