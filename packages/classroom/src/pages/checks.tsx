import type { CheckResult, Report } from "@bingo-kit/assignment";
import { plural } from "@bingo-kit/basics";
import { FailureMessage, ScoreLine } from "@bingo-kit/ui";
import type { VNode } from "preact";
import { groupBy } from "../group-by.ts";

export function Checks({ report, taskTitles }: { report: Report; taskTitles: string[] }): VNode {
  const passed = report.checks.filter(({ status }) => status === "passed");
  const failed = report.checks.filter((check) => !passed.includes(check));
  const byTask = (checks: CheckResult[]): VNode[] =>
    Array.from(
      groupBy(checks, ({ task }) => task),
      ([task, own]) => (
        <section>
          <h3>
            Task {task}: {taskTitles[task - 1]}
          </h3>
          {own.map((check) => (
            <div class={`check ${check.status}`}>
              <ScoreLine {...check} />
              <FailureMessage message={!check.syntaxError && check.message} hint={check.hint} />
            </div>
          ))}
        </section>
      ),
    );
  return (
    <div>
      {report.checks
        .filter(({ syntaxError }) => syntaxError)
        .map(({ message }) => (
          <pre class="notice">{message}</pre>
        ))}
      {report.notes.map((note) => (
        <p class="quiet">Note: {note}</p>
      ))}
      {byTask(failed)}
      {passed.length > 0 && (
        <details open={failed.length === 0}>
          <summary>{plural(passed.length, "check")} passed</summary>
          {byTask(passed)}
        </details>
      )}
    </div>
  );
}
