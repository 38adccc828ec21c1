// What the student has found. The page shows these, and the page that is handed in holds them too.
import type { CheckResult } from "@bingo-kit/assignment";
import { plural } from "@bingo-kit/basics";
import {
  describeSize,
  Diff,
  FailureMessage,
  patchOf,
  ScoreLine,
  sizeOfChange,
} from "@bingo-kit/ui";
import type { VNode } from "preact";
import { JOBS, type Job } from "../content.ts";
import { opened, type Found, type OpenedWork } from "./programs.ts";

export function CodeColumns(): VNode {
  const column = ({ id, excerpts }: OpenedWork, job: Job): VNode => {
    const excerpt = excerpts.value?.value?.[job];
    return (
      <figure>
        <figcaption>
          <strong>{id}</strong>{" "}
          {excerpt
            ? `${plural(excerpt.lines, "line")}, branches: ${excerpt.branches}`
            : (excerpts.value?.problem ?? "Reading…")}
        </figcaption>
        {excerpt && (
          <pre tabIndex={0}>{excerpt.code || "No code was found under the handout's names."}</pre>
        )}
      </figure>
    );
  };
  return (
    <>
      <p>
        Each job is shown with the helpers and tables that it uses. A line counts if it holds code.
        A branch is an if, a loop, a case, ?:, &&, || or ??.
      </p>
      {Object.entries(JOBS).map(([job, title]) => (
        <section>
          <h3>{title}</h3>
          <div class="designs">{opened.value.map((program) => column(program, job as Job))}</div>
        </section>
      ))}
    </>
  );
}

export function FailedCheck({ check }: { check: CheckResult }): VNode {
  return (
    <div>
      <ScoreLine {...check} />
      <FailureMessage message={check.message} hint={check.hint} />
    </div>
  );
}

export function TryAgain({
  program,
  found,
}: {
  program: OpenedWork;
  found: Found<CheckResult[]>;
}): VNode | null {
  if (!found?.problem && !found?.value?.some(({ backstop }) => backstop)) return null;
  return (
    <p class="notice">
      {found.problem ?? "It ran out of time, which a busy computer can cause."}{" "}
      <button onClick={() => program.tries.value++}>Try again</button>
    </p>
  );
}

function Verdict({ program }: { program: OpenedWork }): VNode {
  const found = program.change.value;
  const old = program.oldFailures.value?.value ?? [];
  if (!found) return <p>Checking…</p>;
  const failed = found.value?.find(({ status }) => status !== "passed");
  return (
    <>
      {failed && <FailedCheck check={failed} />}
      {found.value && !failed && (
        <p class="verdict">✓ Four corners win, and your change broke nothing.</p>
      )}
      {old.length > 0 && (
        <p class="notice">
          The original already failed {plural(old.length, "public check")}. An old bug costs nothing
          here.
        </p>
      )}
      <TryAgain program={program} found={found} />
    </>
  );
}

export function Changes(): VNode {
  const column = (program: OpenedWork): VNode => {
    const { id, original, edited } = program;
    const patches = Object.entries(original.value)
      .map(([path, text]) => patchOf(path, text, edited.value[path]))
      .filter(({ hunks }) => hunks.length > 0);
    return (
      <figure class="change" aria-label={`${id} changed`}>
        <figcaption>
          <strong>{id}</strong> {describeSize(sizeOfChange(patches))}
        </figcaption>
        <Verdict program={program} />
        {patches.map((patch) => (
          <Diff patch={patch} />
        ))}
      </figure>
    );
  };
  return <div class="designs">{opened.value.map(column)}</div>;
}
