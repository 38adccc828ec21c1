// Verdicts on what many checks meet but only one should show: a syntax error, or a name's slip.
import type { Assignment } from "@bingo-kit/assignment";
import {
  clip,
  describeFault,
  describeNearNames,
  describeProblem,
  type Problem,
} from "@bingo-kit/coach";
import type { Code } from "../code/analyse.ts";
import type { Crash, Finding, Verdict } from "../protocol.ts";
import { Failure } from "./failure.ts";
import { blocked, typicalMistake, verdictFor, verdictOf } from "./verdict.ts";

/** The first check that a file's syntax error stops gives it in full. The others point to it. */
export function syntaxVerdict(crash: Crash, earlier: readonly Finding[], code: Code): Verdict {
  const path = crash.syntaxErrorIn ?? "";
  if (filesShownIn(earlier).includes(path)) return blocked(pointerTo([path]));
  // The compiler may have put it down as a type error, as it does a name that is declared twice.
  const problem = code.problems.find(
    ({ isSyntax, place }) =>
      place.path === path && (isSyntax || place.line === crash.places.at(0)?.line),
  );
  const verdict = problem
    ? blocked(describeSyntaxError(problem), [problem.place])
    : blocked(describeFault(crash), crash.places);
  return { ...verdict, syntaxError: true };
}

/**
 * The type check's verdict, where the other checks bear on it. A name that is not quite right is
 * charged here alone, as it often causes a type error too, which would otherwise charge it twice.
 */
export function typeVerdict(
  earlier: readonly Finding[],
  code: Code,
  assignment: Assignment,
): Verdict | undefined {
  const syntactic = code.problems.filter(({ isSyntax }) => isSyntax);
  if (syntactic.length > 0) {
    const shown = filesShownIn(earlier);
    const rest = syntactic.filter(({ place }) => !shown.includes(place.path));
    if (rest.length === 0) return verdictOf("failed", { outcome: pointerTo(shown), places: [] });
    const outcome = clip(rest.map(describeSyntaxError).join("\n"));
    return {
      ...verdictOf("failed", { outcome, places: rest.map(({ place }) => place) }),
      syntaxError: true,
    };
  }

  const names = earlier
    .flatMap(({ remarks }) => remarks)
    .filter((remark) => "wanted" in remark)
    .filter(({ asker }) => asker === "host");
  if (names.length === 0) return undefined;
  const { texts, places } = describeNearNames(names, code.problems, code.trees);
  const mistake = names.some(({ isMember }) => isMember)
    ? typicalMistake("missing", assignment)
    : undefined;
  return verdictFor(new Failure(texts.join("\n"), { mistake, places }), { assignment, code });
}

function filesShownIn(findings: readonly Finding[]): string[] {
  return [...new Set(findings.flatMap(({ crash }) => crash?.syntaxErrorIn ?? []))];
}

function pointerTo(paths: string[]): string {
  return `Fix the syntax error in ${paths.join(" and ")} first.`;
}

function describeSyntaxError(problem: Problem): string {
  return `${problem.place.path} has a syntax error: ${describeProblem(problem)}`;
}
