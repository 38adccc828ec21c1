import {
  describeHelp,
  failuresIn,
  totalLine,
  type Assignment,
  type CheckResult,
  type Report,
} from "@bingo-kit/assignment";
import { colors } from "@bingo-kit/basics/node";

const TITLE_WIDTH = 68;

export const SIGNS: Record<CheckResult["status"], string> = {
  passed: colors.green("✓"),
  failed: colors.red("✗"),
  blocked: colors.yellow("-"),
  error: colors.red("!"),
};

/** A line for each check. A syntax error comes first, and the first failure of each task is given in full. */
export function formatReport(report: Report, assignment: Assignment): string {
  const failures = failuresIn(report);
  const hintsShown = new Set<string | undefined>();
  const checks = report.checks.map((check) => {
    const isFirstOfTask = failures.find(({ task }) => task === check.task) === check;
    const isInFull = (isFirstOfTask && !check.syntaxError) || check.status === "error";
    const hint = hintsShown.has(check.hint) ? undefined : check.hint;
    hintsShown.add(check.hint);
    return formatCheck(isInFull ? check : { ...check, message: undefined, hint });
  });
  const syntaxErrors = failures.filter(({ syntaxError }) => syntaxError);

  const lines = [
    colors.bold(assignment.title),
    ...formatNotes(report),
    ...syntaxErrors.map(({ message = "" }) => `\n${message}`),
    "",
    ...checks,
    "",
    colors.bold(totalLine(report)),
  ];
  for (const { id, maxPoints } of report.manual)
    lines.push(`Marked by a person: ${id}, ${maxPoints} further points`);
  if (syntaxErrors.length > 0) {
    lines.push("Begin with the syntax error, which is shown above the checks.");
  } else if (failures.length > 0) {
    const { task } = failures[0];
    const lead = report.score === 0 ? "Begin with" : "Next, look at";
    lines.push(`${lead} task ${task}: ${assignment.tasks[task - 1].title}`);
  }
  return lines.join("\n");
}

export function formatNotes({ notes }: Report): string[] {
  return notes.map((note) => colors.dim(`Note: ${note.replaceAll("\n", " ")}`));
}

export function formatCheck(check: CheckResult): string {
  // It stops many checks, so the title of the first would only mislead.
  if (check.syntaxError && check.message) return check.message;
  const heading = scoreLine({
    ...check,
    title: check.hidden ? `${check.title} (hidden)` : check.title,
  });
  const help = check.helpedBy && colors.dim(describeHelp(check.helpedBy));
  const details = [help, check.message, check.hint && colors.cyan(check.hint)]
    .filter(Boolean)
    .join("\n");
  return details ? `${heading}\n${details.replace(/^(?=.)/gm, "    ")}` : heading;
}

export function scoreLine(
  line: Pick<CheckResult, "status" | "task" | "title" | "points" | "maxPoints">,
): string {
  const score = `${line.points}/${line.maxPoints}`.padStart(6);
  return `${SIGNS[line.status]} ${line.task}  ${line.title.padEnd(TITLE_WIDTH)}${score}`;
}
