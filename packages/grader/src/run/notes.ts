// Says what the grader did to get at the work, so that nothing is repaired in silence.
import {
  isUntouched,
  TYPE_CHECK_ID,
  type Assignment,
  type ReportNote,
  type Submission,
} from "@bingo-kit/assignment";
import { printable, shorten, shortList } from "@bingo-kit/basics";
import type { NearName, Place, Remark } from "@bingo-kit/sandbox";
import { findSyntax, placeOf } from "@bingo-kit/sandbox/syntax";
import { dequal } from "dequal";
import type { Adviser, Code } from "../checks.ts";
import type { Finding } from "../protocol.ts";
import type { Prepared } from "./build.ts";
import type { Reading } from "./readings.ts";

/** Of one kind. A loop can make thousands. */
const MAX_NOTES = 5;
const MAX_SUSPICIONS = 3;
const MAX_NAME_LENGTH = 80;

export function notesOn(
  { assignment, adviser }: Prepared,
  { files, notes }: Submission,
  reading: Reading,
): ReportNote[] {
  const { findings, program } = reading;
  const remarks = findings.flatMap((finding) => finding.remarks);
  // What a program asks for in a hidden check could spell out that check's input.
  const lacking = namesIn(
    findings.filter(({ hidden }) => !hidden),
    "lacking",
  );
  const helpers = findings.flatMap(({ verdict }) => verdict.helpedBy ?? []);
  const standIns = [...new Set([...helpers, ...namesIn(findings, "stand-in")])].join(", ");
  // The tree of such code is the parser's guess, and advice on it may be false.
  const hasSyntaxError = findings.some(({ verdict }) => verdict.syntaxError);
  const untouched = assignment.manual.filter(
    ({ file }) => file in files && isUntouched(assignment, file, files[file]),
  );
  return [
    ...notes.map(({ kind, text }) => note(kind, text)),
    ...notesOnLeftOut(program.droppedCalls, assignment),
    ...aFew("near-name", remarks.filter((remark) => "wanted" in remark).map(describeNearName)),
    ...aFew(
      "lacking",
      lacking.map((name) => `the checks lack ${name}, so a result may differ from npm start`),
    ),
    ...aFew(
      "stand-in",
      standIns
        ? [
            `some checks used stand-ins for ${standIns}, so that one mistake would not cost another task's points`,
          ]
        : [],
    ),
    ...notesOnSuspicions(reading),
    ...(adviser && !hasSyntaxError ? notesOfAdvice(adviser, reading.code) : []),
    ...untouched.map(({ file }) => note("unwritten", `${file} is unchanged from the starter`)),
  ];
}

/** The first few things that the work used and the sandbox lacks. */
export function lackedBy(findings: readonly Finding[]): string[] {
  return namesIn(findings, "lacking").slice(0, MAX_NOTES);
}

function namesIn(findings: readonly Finding[], kind: Exclude<Remark, NearName>["kind"]): string[] {
  const remarks = findings.flatMap((finding) => finding.remarks);
  const names = remarks.flatMap((remark) => (remark.kind === kind ? remark.name : []));
  return [...new Set(names)].map((name) => printable(name.slice(0, MAX_NAME_LENGTH)));
}

function note(kind: ReportNote["kind"], text: string, places: Place[] = []): ReportNote {
  return { kind, text: printable(text), places };
}

function aFew(kind: ReportNote["kind"], all: string[]): ReportNote[] {
  const { shown, rest } = shorten([...new Set(all)], MAX_NOTES, "more like that");
  return [...shown, ...rest].map((text) => note(kind, text));
}

function notesOnLeftOut(dropped: Place[], { entryFunction = " " }: Assignment): ReportNote[] {
  return [...new Set(dropped.map(({ path }) => path))].map((path) => {
    const places = dropped.filter((place) => place.path === path);
    const at = `${path}:${[...new Set(places.map(({ line }) => line))].join(", ")}`;
    const text = places.every((place) => place.text.split(/\W+/).includes(entryFunction))
      ? `left out the call of ${entryFunction}() at ${at}, so that the file can be loaded`
      : `left out the try-out code at ${at}, which costs nothing`;
    return note("left-out", text, places);
  });
}

/** Those that no failed check has shown, as they may be in a helper of its function. */
function notesOnSuspicions({ findings, code }: Reading): ReportNote[] {
  const failed = findings.filter(
    ({ id, verdict }) => verdict.status === "failed" && id !== TYPE_CHECK_ID,
  );
  if (failed.length === 0) return [];
  const shown = failed.flatMap(({ verdict }) => verdict.failure?.places ?? []);
  return code
    .findSuspicions()
    .filter(({ place }) => !shown.some((one) => dequal(one, place)))
    .slice(0, MAX_SUSPICIONS)
    .map(({ place, say }) =>
      note("suspicion", `look at ${place.path}:${place.line}. ${say}`, [place]),
    );
}

/** One note for each piece of advice, with the first few lines that it is about. */
function notesOfAdvice(adviser: Adviser, code: Code): ReportNote[] {
  const placesByAdvice = new Map<string, Place[]>();
  for (const node of findSyntax(code.trees, () => true)) {
    const advice = adviser(node, code);
    if (advice) placesByAdvice.set(advice, [...(placesByAdvice.get(advice) ?? []), placeOf(node)]);
  }
  return [...placesByAdvice].slice(0, MAX_NOTES).map(([advice, all]) => {
    const places = all.slice(0, MAX_NOTES);
    const lines = [...new Set(all.map(({ path, line }) => `${path}:${line}`))];
    return note(
      "advice",
      `advice on ${shortList(lines, MAX_NOTES)}, for which the checks take off nothing. ${advice}`,
      places,
    );
  });
}

function describeNearName({ kind, wanted, found }: NearName): string {
  switch (kind) {
    case "case":
      return `took ${found} for ${wanted}`;
    case "default":
      return `took the default export for ${wanted}`;
    case "unexported":
      return `used ${found}, although it is not exported`;
  }
}
