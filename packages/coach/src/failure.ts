// Says what a failed check saw: its input, what went wrong, the output and the lines to look at.
import type { FailureDetails } from "@bingo-kit/assignment";
import { printable } from "@bingo-kit/basics";
import type { Fault, Place, Exchange } from "@bingo-kit/sandbox";
import { declaredName, findSyntax, placeOf, quotePlace } from "@bingo-kit/sandbox/syntax";
import ts from "typescript";
import type { Suspicion } from "./advice/suspicions.ts";
import { caseExchanges, namesCalledIn, type CaseRecord } from "./case/exchanges.ts";

const MAX_LINES = 40;
const MAX_LINE_LENGTH = 400;
const MAX_SUSPICIONS = 2;
/** Output that a check has read is what it judged, so more of it is shown. */
const MOST_OUTPUT_LINES = { read: 30, unread: 12 };
const MAX_OUTPUT_LINE_LENGTH = 200;
// eslint-disable-next-line no-control-regex -- colour codes begin with the escape character
const COLOUR_CODE = /\u001b\[[\d;?]{0,40}[a-z]/gi;

interface Circumstances {
  record: CaseRecord;
  isHidden: boolean;
  trees: readonly ts.SourceFile[];
  suspicions: readonly Suspicion[];
}

/** `suspicions` are those in a function that the case called, or on one of the failure's lines. */
export function detailsOf(
  outcome: string,
  places: readonly Place[],
  { record, isHidden, trees, suspicions: all }: Circumstances,
): { details: FailureDetails; suspicions: string[] } {
  const exchanges = caseExchanges(record);
  const names = namesCalledIn(exchanges);
  const suspicions = all
    .filter(
      ({ place, within = "" }) =>
        names.includes(within) ||
        places.some(({ path, line }) => path === place.path && line === place.line),
    )
    .slice(0, MAX_SUSPICIONS);
  const typed = exchanges.flatMap((exchange) => exchange.typed).map((line) => JSON.stringify(line));
  const input = record.input?.() ?? (typed.length > 0 ? `it typed ${typed.join(", ")}` : "");
  return {
    details: {
      input: clip(input) || undefined,
      outcome: clip(outcome),
      output: outputOf(exchanges, isHidden),
      places: [...places, ...suspicions.map(({ place }) => place)],
      called: declarationOf(names.at(-1), trees),
    },
    suspicions: suspicions.map(({ place, say }) => `${say}\n  ${quotePlace(place)}`),
  };
}

export function messageFor({ input, outcome, output }: FailureDetails): string {
  const shownInput = input?.includes("\n") ? `\n${input.replace(/^/gm, "  ")}` : ` ${input ?? ""}`;
  return [
    input && `The check's input:${shownInput}`,
    outcome,
    output && `Your output:\n${output.replace(/^/gm, "  > ")}`,
    output === "" && "Nothing was printed.",
  ]
    .filter(Boolean)
    .join("\n");
}

export function describeFault({ message, places }: Pick<Fault, "message" | "places">): string {
  return clip([message, ...places.map((place) => `  ${quotePlace(place)}`)].join("\n"));
}

/** Keeps both ends of a long text, since the difference may be at either. */
export function clip(text: string): string {
  const lines = text.split("\n");
  const excess = lines.length - MAX_LINES;
  if (excess > 1) lines.splice(MAX_LINES / 2, excess, `... ${excess} more lines ...`);
  const half = MAX_LINE_LENGTH / 2;
  const short = lines.map((line) =>
    line.length > MAX_LINE_LENGTH ? `${line.slice(0, half)} ... ${line.slice(-half)}` : line,
  );
  return printable(short.join("\n"));
}

/** A hidden check shows only the output that it has judged, as a debug print could give it away. */
function outputOf(exchanges: readonly Exchange[], isHidden: boolean): string | undefined {
  const last = exchanges.at(-1)?.printed;
  if (last?.wasRead) return shortOutput(last.excerpt(), MOST_OUTPUT_LINES.read) ?? "";
  if (isHidden) return undefined;
  return shortOutput(exchanges.map(({ printed }) => printed?.excerpt() ?? "").join(""));
}

export function shortOutput(output: string, most = MOST_OUTPUT_LINES.unread): string | undefined {
  const lines = output
    .replace(COLOUR_CODE, "")
    .trimEnd()
    .split(/\r?\n/)
    .map((line) =>
      line.length > MAX_OUTPUT_LINE_LENGTH ? `${line.slice(0, MAX_OUTPUT_LINE_LENGTH)} ...` : line,
    );
  if (lines.length > most + 1) lines.splice(most / 3, lines.length - most, "... more lines ...");
  return printable(lines.join("\n")) || undefined;
}

function declarationOf(
  name: string | undefined,
  trees: readonly ts.SourceFile[],
): Place | undefined {
  const declares = (node: ts.Node): boolean =>
    (ts.isFunctionLike(node) || ts.isClassLike(node)) && declaredName(node) === name;
  const found = name ? findSyntax(trees, declares) : [];
  return found.length > 0 ? placeOf(found[0]) : undefined;
}
