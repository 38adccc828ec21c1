// What the student has found. The page shows these, and the page that is handed in holds them too.
import { Diff, patchOf } from "@bingo-kit/pages";
import { describeSize, sizeOfChange } from "@bingo-kit/pages/change-size";
import { plural } from "@bingo-kit/text";
import type { VNode } from "preact";
import { JOBS, type Job } from "../content.ts";
import { opened, type StudentProgram } from "./programs.ts";

export function CodeColumns(): VNode {
  const column = ({ id, excerpts }: StudentProgram, job: Job): VNode => {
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
        Each job is shown with the helpers that it calls. A line counts if it holds code. A branch
        is an if, a loop, a case, ?:, &&, || or ??.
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

function CornersVerdict({ program: { corners } }: { program: StudentProgram }): VNode {
  if (!corners.value) return <p>Checking…</p>;
  const wrong = corners.value.problem ?? corners.value.value;
  if (wrong === undefined)
    return <p class="verdict">✓ Four corners win, and the other rules hold.</p>;
  return <pre class="fault">✗ Not yet:{`\n${wrong}`}</pre>;
}

export function Changes(): VNode {
  const column = (program: StudentProgram): VNode => {
    const { id, original, edited } = program;
    const patches = Object.entries(original.value)
      .map(([path, text]) => patchOf(path, text, edited.value[path]))
      .filter(({ hunks }) => hunks.length > 0);
    return (
      <figure class="change" aria-label={`${id} changed`}>
        <figcaption>
          <strong>{id}</strong> {describeSize(sizeOfChange(patches))}
        </figcaption>
        <CornersVerdict program={program} />
        {patches.map((patch) => (
          <Diff patch={patch} />
        ))}
      </figure>
    );
  };
  return <div class="designs">{opened.value.map(column)}</div>;
}
