// The report: the first thing to fix, and then each task.
import {
  failuresIn,
  isNotBegun,
  progressByTask,
  thingsToFix,
  totalLine,
  TYPE_CHECK_ID,
  unwrittenFiles,
  type CheckResult,
  type Report,
  type Work,
} from "@bingo-kit/assignment";
import { FailureMessage, ScoreLine } from "@bingo-kit/ui";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { Linked } from "./linked.tsx";
import { TestYourself } from "./practice.tsx";
import { latestCheck } from "./state/checking.ts";
import { assignment } from "./state/content.ts";
import { startReplay } from "./state/replaying.ts";

/** By task. */
const hintsShown = signal<Record<number, number | undefined>>({});

export function ChecksPane(): VNode {
  const { work, problem } = latestCheck.value ?? {};
  if (!work) return <p class={problem && "notice"}>{problem ?? "Starting the checker…"}</p>;
  const { report } = work;
  return (
    <>
      {progressByTask(report).map((progress) => (
        <details key={progress.task} class="task">
          <summary>
            <ScoreLine
              {...progress}
              status={
                failuresIn(report, progress.task).some((check) => isNotBegun(check, assignment))
                  ? "blocked"
                  : progress.status
              }
              title={`${progress.task}. ${assignment.tasks[progress.task - 1].title}`}
            />
          </summary>
          {report.checks
            .filter(({ task }) => task === progress.task)
            .map((check) => (
              <Check key={check.id} check={check} />
            ))}
          {progress.status !== "passed" && <Hints task={progress.task} />}
        </details>
      ))}
      <p class="quiet">{totalLine(report)}</p>
      {report.noteDetails?.map((note) => (
        <p class="quiet">
          Note: <Linked {...note} />
        </p>
      ))}
      {shownFirst(report).map((check, index) => (
        <section class="to-fix">
          <h2>
            {isNotBegun(check, assignment)
              ? "Next to write"
              : index > 0
                ? "Also"
                : "First thing to fix"}
          </h2>
          <Check check={check} />
          {index === 0 && !check.syntaxError && <Hints task={check.task} />}
        </section>
      ))}
      {failuresIn(report).length === 0 && <Finished work={work} />}
      <TestYourself />
    </>
  );
}

/** A student may begin with any task, so a fault in what they wrote comes before what is unwritten. */
function shownFirst(report: Report): CheckResult[] {
  const toFix = thingsToFix(report);
  const first = toFix.at(0);
  if (!first || !isNotBegun(first, assignment)) return toFix;
  const inOwnCode = failuresIn(report).find(
    (check) => check.status === "failed" && check.failure?.called && !isNotBegun(check, assignment),
  );
  return inOwnCode ? [inOwnCode, ...toFix] : toFix;
}

function Check({ check }: { check: CheckResult }): VNode {
  const { id, status, message, hint, syntaxError, failure } = check;
  if (isNotBegun(check, assignment))
    return (
      <div class="check">
        <ScoreLine {...check} status="blocked" />
        <Linked
          text="Not begun. This needs your code in place of a line that begins with throw."
          places={failure?.places.slice(0, 1)}
        />
      </div>
    );
  const hasSteps = status === "failed" || (status === "blocked" && Boolean(failure?.places.length));
  return (
    <div class="check">
      {/* A syntax error stops many checks, so the title of the first would only mislead. */}
      {!syntaxError && <ScoreLine {...check} />}
      <FailureMessage
        message={message && <Linked text={message} places={check.failure?.places} />}
        hint={hint}
      />
      {hasSteps && !syntaxError && id !== TYPE_CHECK_ID && (
        <button class="primary" onClick={() => void startReplay(check)}>
          Step through
        </button>
      )}
    </div>
  );
}

function Hints({ task }: { task: number }): VNode | null {
  const { hints } = assignment.tasks[task - 1];
  if (hints.length === 0) return null;
  const count = hintsShown.value[task] ?? 0;
  const isLast = count >= hints.length;
  const showNext = (): void => {
    hintsShown.value = { ...hintsShown.value, [task]: isLast ? 0 : count + 1 };
  };
  return (
    <div class="hints">
      <div aria-live="polite">
        {hints.slice(0, count).map((hint, index) => (
          <p class="notice">
            Hint {index + 1} of {hints.length}: {hint}
          </p>
        ))}
      </div>
      <button onClick={showNext}>
        {isLast ? "Hide hints" : count > 0 ? "A bigger hint" : "Hint"}
      </button>
    </div>
  );
}

function Finished({ work }: { work: Work }): VNode {
  return (
    <section class="to-fix">
      <h2>All public checks pass</h2>
      <p>
        {unwrittenFiles(work).map((file) => `Write ${file}. `)}
        Read the handout once more against your code, and then choose <b>Hand in</b>.
      </p>
      {assignment.next && <p>{assignment.next}</p>}
    </section>
  );
}
